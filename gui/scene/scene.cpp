#include "gui/scene/scene.h"

#include <QMarginsF>

#include "core/layout/following.h"
#include "core/layout/side_by_side.h"
#include <cmath>

namespace passlens {
namespace {

/// How far halos, badges and arrowheads reach beyond what they belong to.
constexpr QMarginsF decorations(20, 12, 20, 12);

EarlierLayout earlierLayout(const VisibleGraph& visible, const SceneHints& hints)
{
    const VisibleGraph& before = hints.earlier->visible();
    EarlierLayout earlier{before.shapes, hints.earlier->layout(), std::vector(visible.nodeOfBox.size(), none)};
    for (int old = 0; before.scope.beside.empty() && old < std::ssize(before.nodeOfBox); ++old) {
        if (const int box = visible.boxOf(hints.successors[before.nodeOfBox[old]]); box != none) {
            earlier.boxOf[box] = old;
        }
    }
    return earlier;
}

} // namespace

Scene::Scene(std::shared_ptr<const VisibleGraph> visible, Layout layout)
    : m_visible(std::move(visible)), m_layout(std::move(layout)), m_tagsOfLine(m_layout.routes.size())
{
    for (int box = 0; box < std::ssize(m_layout.boxes); ++box) {
        m_boxes.add(box, m_layout.boxes[box].adjusted(0, 0, 0, exitZoneHeight) + decorations);
    }
    for (int line = 0; line < std::ssize(m_layout.routes); ++line) {
        if (!m_layout.routes[line].empty()) {
            m_lines.add(line, m_layout.routes[line].bounds() + decorations);
        }
    }
    for (int index = 0; index < std::ssize(m_layout.tags); ++index) {
        const EdgeTag& tag = m_layout.tags[index];
        m_tags.add(index, (tag.rect + decorations) | (tag.stub.bounds() + decorations));
        for (const int line : tag.edges) {
            (tag.atSource ? m_tagsOfLine[line].source : m_tagsOfLine[line].target) = index;
        }
    }
}

QRectF Scene::bounds() const
{
    return m_layout.bounds + QMarginsF(20, 20, 20, 4);
}

QRectF Scene::rectOf(NodeId node) const
{
    const int box = m_visible->boxOf(node);
    return box == none ? QRectF() : m_layout.boxes[box];
}

QRectF Scene::rectOf(int box, const Outlet& outlet) const
{
    const QRectF& rect = m_layout.boxes[box];
    return {rect.center().x() + outlet.offset - outlet.width / 2 - 2, rect.bottom() + 5, outlet.width + 4,
            outletLabelHeight};
}

Route Scene::routeBetweenTags(int line) const
{
    const QRectF& source = m_layout.tags[m_tagsOfLine[line].source].rect;
    const QRectF& target = m_layout.tags[m_tagsOfLine[line].target].rect;
    const QPointF start(source.right(), source.center().y());
    const QPointF end(target.left(), target.center().y());
    const QPointF swing(std::min(400.0, 60 + std::abs(end.y() - start.y()) / 4), 0);
    Route route(start);
    route.curveTo(start + swing, end - swing, end);
    return route;
}

ScenePtr buildScene(const Trace& trace, Scope scope, DotPool& pool, const JobControl& control, const SceneHints& hints)
{
    const auto visible = std::make_shared<VisibleGraph>(trace, std::move(scope));
    visible->shapes.focus = std::max(0, visible->boxOf(hints.focus));
    if (visible->partStarts.size() > 1) {
        return std::make_shared<const Scene>(visible,
                                             layOutSideBySide(visible->shapes, visible->partStarts, pool, control));
    }
    if (std::optional<Layout> layout =
            hints.earlier ? followLayout(visible->shapes, earlierLayout(*visible, hints)) : std::nullopt) {
        return std::make_shared<const Scene>(visible, std::move(*layout));
    }
    std::function<void(Layout)> preview;
    if (hints.onPreview) {
        preview = [&](Layout rough) { hints.onPreview(std::make_shared<const Scene>(visible, std::move(rough))); };
    }
    return std::make_shared<const Scene>(visible, layOut(visible->shapes, pool, control, preview));
}

} // namespace passlens
