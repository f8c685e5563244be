#include "gui/scene/group_painter.h"

#include "core/graph/operator_types.h"
#include "core/support/text.h"

namespace passlens {
namespace {

std::string_view groupAt(const Frame& frame, NodeId node)
{
    const Model& model = frame.cursor.model();
    return frame.scene.visible().hasOwnBox(node) && model.node(node).present ? model.op(node).groupName()
                                                                             : std::string_view();
}

QColor groundColour(const Frame& frame, std::string_view group)
{
    return frame.theme.tint(frame.theme.colourOfGroup(group), 0.2);
}

} // namespace

void paintGround(Surface& surface, const QRectF& box, QColor colour)
{
    surface.drawRect(box + QMarginsF(9, 11, 9, 11), 12, colour, {});
}

void paintGround(Surface& surface, const Route& route, QColor colour)
{
    surface.drawRoute(route, {colour, 12});
}

void paintGroupGrounds(const Frame& frame, Surface& surface)
{
    const Scene& scene = frame.scene;
    if (!scene.visible().hasGroups) {
        return;
    }
    scene.lines().forEachIn(frame.area, [&](int line) {
        const Edge& edge = frame.cursor.model().edge(scene.visible().edgeOfLine[line]);
        const std::string_view group = groupAt(frame, edge.from.node);
        if (!frame.isCrowded && edge.present && !edge.isControl() && !group.empty() &&
            group == groupAt(frame, edge.to.node)) {
            paintGround(surface, scene.layout().routes[line], groundColour(frame, group));
        }
    });
    scene.boxes().forEachIn(frame.area, [&](int box) {
        if (const std::string_view group = groupAt(frame, scene.visible().nodeOfBox[box]); !group.empty()) {
            paintGround(surface, scene.layout().boxes[box], groundColour(frame, group));
        }
    });
}

void paintGroupCaption(const Frame& frame, Surface& surface, int box)
{
    const Model& model = frame.cursor.model();
    const NodeId node = frame.scene.visible().nodeOfBox[box];
    const std::string_view group = groupAt(frame, node);
    if (group.empty() || std::ranges::any_of(model.node(node).in, [&](EdgeId edge) {
            return groupAt(frame, model.edge(edge).from.node) == group;
        })) {
        return;
    }
    const QRectF& rect = frame.scene.layout().boxes[box];
    const QString text = elided(printable(group), Font::Label, rect.width() - 8, Qt::ElideLeft);
    const double width = widthOf(text, Font::Label) + 8;
    const QRectF tab(rect.left() - 5, rect.top() - 14, width, 13);
    surface.drawRect(tab, 4, frame.theme.colourOfGroup(group), {});
    surface.drawText(tab.center(), text, Font::Label, frame.theme.background);
}

} // namespace passlens
