#include "gui/scene/scene.h"

#include "core/layout/following.h"
#include "core/layout/side_by_side.h"
#include "gui/scene/text_metrics.h"

#include <QMarginsF>

#include <cmath>

namespace passlens {
namespace {

/// How far halos, badges and arrowheads reach beyond what they belong to.
constexpr QMarginsF decorations(20, 12, 20, 12);

std::optional<Layout> followEarlierScene(const VisibleGraph& visible, const SceneHints& hints)
{
    if (!hints.earlier || !hints.earlier->visible().scope.beside.empty()) {
        return std::nullopt;
    }
    const VisibleGraph& before = hints.earlier->visible();
    std::vector<int> boxOf(visible.nodeOfBox.size(), none);
    for (int old = 0; old < std::ssize(before.nodeOfBox); ++old) {
        if (const int box = visible.boxOf(hints.successors[before.anchorOf(old)]); box != none) {
            boxOf[box] = old;
        }
    }
    const Layout upright = before.isSideways() ? transposed(hints.earlier->layout()) : Layout();
    return followLayout(visible.shapes,
                        {before.shapes, before.isSideways() ? upright : hints.earlier->layout(), std::move(boxOf)});
}

} // namespace

Scene::Scene(std::shared_ptr<const VisibleGraph> visible, Layout layout)
    : m_visible(std::move(visible)),
      m_layout(m_visible->isSideways() ? transposed(std::move(layout)) : std::move(layout)),
      m_tagsOfLine(m_layout.routes.size()), m_boxes(m_visible->isSideways()), m_lines(m_visible->isSideways()),
      m_tags(m_visible->isSideways())
{
    placeCaptions();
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
    return m_layout.bounds + QMarginsF(20, 20, 20, m_visible->isSideways() ? 20 : 4);
}

QRectF Scene::rectOf(NodeId node) const
{
    const int box = m_visible->boxOf(node);
    return box == none ? QRectF() : m_layout.boxes[box];
}

QRectF Scene::rectOf(int box, const Outlet& outlet) const
{
    const QRectF& rect = m_layout.boxes[box];
    if (m_visible->isSideways()) {
        const bool isAlone = m_visible->outletsOfBox[box].size() == 1;
        const QPointF centre = isAlone
                                   ? rect.center() + QPointF(0, 16)
                                   : QPointF(rect.right() - 5 - outlet.width / 2, rect.center().y() + outlet.offset);
        return {centre - QPointF(outlet.width, outletLabelHeight) / 2, QSizeF(outlet.width, outletLabelHeight)};
    }
    return {rect.center().x() + outlet.offset - outlet.width / 2 - 2, rect.bottom() + 5, outlet.width + 4,
            outletLabelHeight};
}

const Caption* Scene::captionAt(int box) const
{
    const auto found = m_captions.find(box);
    return found == m_captions.end() ? nullptr : &found->second;
}

QRectF Scene::rectOfBorder(int box, bool isDownstream) const
{
    const auto border = m_visible->borders.find(box);
    if (border == m_visible->borders.end() ||
        (isDownstream ? border->second.downstream : border->second.upstream) == 0) {
        return {};
    }
    const QRectF& rect = m_layout.boxes[box];
    const QPointF corner = !isDownstream             ? rect.topLeft()
                           : m_visible->isSideways() ? rect.bottomRight()
                                                     : rect.bottomLeft();
    return {corner + QPointF(-15, isDownstream ? -5 : -10), QSizeF(36, 15)};
}

void Scene::placeCaptions()
{
    const auto placeOf = [this](int box) {
        const QPointF corner = m_layout.boxes[box].topLeft();
        return m_visible->isSideways() ? std::pair(corner.x(), corner.y()) : std::pair(corner.y(), corner.x());
    };
    std::unordered_map<FoldId, int> firstBox;
    for (int box = 0; m_visible->folds && box < std::ssize(m_layout.boxes); ++box) {
        int& first = firstBox.try_emplace(m_visible->foldAround(box), box).first->second;
        first = placeOf(box) < placeOf(first) ? box : first;
    }
    firstBox.erase(wholeGraph);
    for (const auto& [fold, box] : firstBox) {
        const QRectF& rect = m_layout.boxes[box];
        const QString text = "− " + elided(m_visible->folds->fold(fold).title, Font::Label,
                                           std::max(60.0, rect.width() / 2 - 20), Qt::ElideLeft);
        m_captions[box] = {fold, text, {rect.left() - 14, rect.top() - 9, widthOf(text, Font::Label) + 8, 13}};
    }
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
    const auto visible =
        std::make_shared<VisibleGraph>(trace, std::move(scope), hints.sameRun ? &hints.sameRun->visible() : nullptr);
    visible->shapes.focus = std::max(0, visible->boxOf(hints.focus));
    if (visible->partStarts.size() > 1) {
        return std::make_shared<const Scene>(visible,
                                             layOutSideBySide(visible->shapes, visible->partStarts, pool, control));
    }
    if (std::optional<Layout> layout = followEarlierScene(*visible, hints)) {
        return std::make_shared<const Scene>(visible, std::move(*layout));
    }
    std::function<void(Layout)> preview;
    if (hints.onPreview) {
        preview = [&](Layout rough) { hints.onPreview(std::make_shared<const Scene>(visible, std::move(rough))); };
    }
    return std::make_shared<const Scene>(visible, layOut(visible->shapes, pool, control, preview));
}

} // namespace passlens
