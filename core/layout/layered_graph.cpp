#include "core/layout/layered_graph.h"

#include <algorithm>

namespace passlens {
namespace {

int weightOf(const Chain& chain, const Vertex& upper, const Vertex& lower)
{
    if (chain.onSpine) {
        return 16;
    }
    if (upper.isDummy() && lower.isDummy()) {
        return 8;
    }
    return chain.ends.exit ? 2 : 1;
}

void addSegments(Chain& chain, LayeredGraph& layered)
{
    std::vector<Vertex>& vertices = layered.vertices;
    const auto [top, bottom] =
        std::minmax(chain.ends.from, chain.ends.to, [&](int a, int b) { return vertices[a].rank < vertices[b].rank; });
    chain.firstSegment = static_cast<int>(layered.segments.size());
    chain.segmentCount = vertices[bottom].rank - vertices[top].rank;
    int upper = top;
    for (int remaining = chain.segmentCount; remaining > 0; --remaining) {
        int lower = bottom;
        if (remaining > 1) {
            lower = static_cast<int>(vertices.size());
            vertices.push_back({vertices[upper].rank + 1});
        }
        layered.segments.push_back({upper, lower, weightOf(chain, vertices[upper], vertices[lower])});
        upper = lower;
    }
}

} // namespace

std::vector<int> LayeredGraph::row(int rank, const std::vector<double>& x) const
{
    std::vector<int> sorted(verticesOfRank[rank].begin(), verticesOfRank[rank].end());
    std::ranges::sort(sorted, {}, [&](int vertex) { return x[vertex]; });
    return sorted;
}

LayeredGraph buildLayeredGraph(const LayoutGraph& graph, const Ranking& ranking, const std::vector<bool>& tagged)
{
    LayeredGraph layered;
    for (std::size_t box = 0; box < graph.boxes.size(); ++box) {
        const QSizeF size = graph.boxes[box];
        layered.vertices.push_back(
            {ranking.rank[box], size, {-size.width() / 2, 0, size.width(), size.height() + exitZoneHeight}});
    }
    layered.tags = planTags(graph, tagged);
    for (const PlannedTag& planned : layered.tags) {
        layered.vertices[planned.box].extent |= planned.tag.rect;
    }
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        if (!tagged[index]) {
            layered.chains.push_back({graph.edges[index], index, ranking.onSpine[index]});
        }
    }

    for (Chain& chain : layered.chains) {
        addSegments(chain, layered);
    }

    for (const Vertex& vertex : layered.vertices) {
        layered.rankCount = std::max(layered.rankCount, vertex.rank + 1);
    }
    const auto rankOf = [&](std::size_t vertex) { return layered.vertices[vertex].rank; };
    layered.verticesOfRank = Groups(layered.rankCount, layered.vertices.size(), rankOf);
    layered.segmentsOfRank = Groups(layered.rankCount, layered.segments.size(),
                                    [&](std::size_t segment) { return rankOf(layered.segments[segment].upper); });
    return layered;
}

} // namespace passlens
