#include "gui/scene/walker.h"

namespace passlens {
namespace {

/// x runs across the flow, and y along it.
QPointF placeOf(const Scene& scene, int box)
{
    const QRectF& rect = scene.layout().boxes[box];
    return scene.visible().isSideways() ? QPointF(rect.center().y(), rect.left())
                                        : QPointF(rect.center().x(), rect.top());
}

std::vector<int> boxesAtOtherEnds(const Scene& scene, const Cursor& cursor, int box, bool isDownstream)
{
    const VisibleGraph& visible = scene.visible();
    std::vector<int> boxes;
    for (int line = 0; line < std::ssize(visible.shapes.edges); ++line) {
        const LayoutEdge& ends = visible.shapes.edges[line];
        if ((isDownstream ? ends.from : ends.to) == box && ends.from != ends.to &&
            (visible.bundles.contains(line) || cursor.model().edge(visible.edgeOfLine[line]).present)) {
            boxes.push_back(isDownstream ? ends.to : ends.from);
        }
    }
    return boxes;
}

std::vector<int> boxesInRow(const Scene& scene, const Cursor& cursor, int box)
{
    std::vector<int> boxes;
    for (int other = 0; other < std::ssize(scene.layout().boxes); ++other) {
        const NodeId node = scene.visible().nodeOfBox[other];
        if (other == box || (placeOf(scene, other).y() == placeOf(scene, box).y() &&
                             (node == none || cursor.model().node(node).present))) {
            boxes.push_back(other);
        }
    }
    return boxes;
}

} // namespace

int Walker::walk(const ScenePtr& scene, const Cursor& cursor, int box, Heading heading)
{
    const bool followsEdge = heading == Heading::Upstream || heading == Heading::Downstream;
    if (followsEdge || m_scene.lock() != scene || m_alternatives.size() < 2 ||
        !std::ranges::contains(m_alternatives, box)) {
        m_scene = scene;
        m_alternatives = followsEdge ? boxesAtOtherEnds(*scene, cursor, box, heading == Heading::Downstream)
                                     : boxesInRow(*scene, cursor, box);
        std::ranges::sort(m_alternatives, {}, [&](int other) { return std::pair(placeOf(*scene, other).x(), other); });
        m_alternatives.erase(std::ranges::unique(m_alternatives).begin(), m_alternatives.end());
    }
    if (m_alternatives.empty()) {
        return none;
    }
    if (followsEdge) {
        return std::ranges::min(m_alternatives, {}, [&](int other) {
            return std::pair(scene->visible().kindOfBox[other] == OperatorKind::Weight,
                             (placeOf(*scene, other) - placeOf(*scene, box)).manhattanLength());
        });
    }
    const std::size_t index = std::ranges::find(m_alternatives, box) - m_alternatives.begin();
    return m_alternatives[(index + (heading == Heading::Next ? 1 : m_alternatives.size() - 1)) % m_alternatives.size()];
}

} // namespace passlens
