#include "core/layout/side_by_side.h"

namespace passlens {

Layout layOutSideBySide(const LayoutGraph& graph, const std::vector<int>& partStarts, DotPool& pool,
                        const JobControl& control)
{
    constexpr double gap = 90;
    Layout whole{.routes = std::vector<Route>(graph.edges.size())};
    for (std::size_t index = 0; index < partStarts.size(); ++index) {
        const int first = partStarts[index];
        const auto end = index + 1 < partStarts.size() ? partStarts[index + 1] : std::ssize(graph.boxes);
        LayoutGraph part{{graph.boxes.begin() + first, graph.boxes.begin() + end}, {}, 0, graph.isSideways};
        std::vector<int> edgeInWhole;
        for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
            if (const LayoutEdge& line = graph.edges[edge]; line.from >= first && line.from < end) {
                part.edges.push_back({line.from - first, line.to - first, line.exit});
                edgeInWhole.push_back(edge);
            }
        }

        Layout layout = layOut(part, pool, control);
        const QPointF offset(index == 0 ? 0 : whole.bounds.right() + gap - layout.bounds.left(), 0);
        for (const QRectF& box : layout.boxes) {
            whole.boxes.push_back(box.translated(offset));
        }
        for (std::size_t edge = 0; edge < edgeInWhole.size(); ++edge) {
            (whole.routes[edgeInWhole[edge]] = std::move(layout.routes[edge])).translate(offset);
        }
        for (EdgeTag& tag : layout.tags) {
            tag.rect.translate(offset);
            tag.stub.translate(offset);
            std::ranges::transform(tag.edges, tag.edges.begin(), [&](int edge) { return edgeInWhole[edge]; });
            whole.tags.push_back(std::move(tag));
        }
        whole.bounds |= layout.bounds.translated(offset);
        whole.failedParts += layout.failedParts;
    }
    return whole;
}

} // namespace passlens
