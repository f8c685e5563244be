#include "core/layout/layered_graph.h"

#include "core/layout/wrapping.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

/// A box with more tagged inputs than this gets one tag for all of them.
constexpr int mostTargetTags = 4;

void addTags(const LayoutGraph& graph, const std::vector<bool>& tagged, LayeredGraph& layered)
{
    std::vector<int> taggedInputs(graph.boxes.size());
    for (std::size_t index = 0; index < graph.edges.size(); ++index) {
        taggedInputs[graph.edges[index].to] += tagged[index] ? 1 : 0;
    }
    const auto addTag = [&](Vertex::Kind kind, int box, std::optional<double> exit) {
        const bool atSource = kind == Vertex::Kind::SourceTag;
        const int vertex = static_cast<int>(layered.vertices.size());
        layered.vertices.push_back({kind, layered.vertices[box].rank + (atSource ? 1 : -1), tagSize});
        layered.chains.push_back({atSource ? LayoutEdge{box, vertex, exit} : LayoutEdge{vertex, box}});
        layered.edgesOfTag.emplace_back();
        return layered.edgesOfTag.size() - 1;
    };

    std::map<std::pair<int, std::optional<double>>, std::size_t> tagOfExit;
    std::vector<std::optional<std::size_t>> lastTagOfTarget(graph.boxes.size());
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        if (!tagged[index]) {
            continue;
        }
        const LayoutEdge& edge = graph.edges[index];
        const auto [sourceTag, isNew] = tagOfExit.try_emplace({edge.from, edge.exit});
        if (isNew) {
            sourceTag->second = addTag(Vertex::Kind::SourceTag, edge.from, edge.exit);
        }
        std::optional<std::size_t>& targetTag = lastTagOfTarget[edge.to];
        if (!targetTag || taggedInputs[edge.to] <= mostTargetTags) {
            targetTag = addTag(Vertex::Kind::TargetTag, edge.to, {});
        }
        layered.edgesOfTag[sourceTag->second].push_back(index);
        layered.edgesOfTag[*targetTag].push_back(index);
    }
}

int weightOf(const Chain& chain, const Vertex& upper, const Vertex& lower)
{
    if (chain.onSpine) {
        return 16;
    }
    if (upper.kind == Vertex::Kind::Dummy && lower.kind == Vertex::Kind::Dummy) {
        return 8;
    }
    return chain.edge >= 0 && chain.ends.exit ? 2 : 1;
}

void addSegments(Chain& chain, LayeredGraph& layered)
{
    std::vector<Vertex>& vertices = layered.vertices;
    const auto [top, bottom] =
        std::ranges::minmax({chain.ends.from, chain.ends.to}, {}, [&](int vertex) { return vertices[vertex].rank; });
    chain.firstSegment = static_cast<int>(layered.segments.size());
    chain.segmentCount = vertices[bottom].rank - vertices[top].rank;
    int upper = top;
    for (int remaining = chain.segmentCount; remaining > 0; --remaining) {
        int lower = bottom;
        if (remaining > 1) {
            lower = static_cast<int>(vertices.size());
            vertices.push_back({Vertex::Kind::Dummy, vertices[upper].rank + 1, {0, 0}});
        }
        layered.segments.push_back({upper, lower, weightOf(chain, vertices[upper], vertices[lower])});
        upper = lower;
    }
}

} // namespace

LayeredGraph buildLayeredGraph(const LayoutGraph& graph, const Ranking& ranking, const std::vector<bool>& tagged)
{
    LayeredGraph layered;
    for (std::size_t box = 0; box < graph.boxes.size(); ++box) {
        // Rank 0 is kept for the tags above the first boxes.
        layered.vertices.push_back({Vertex::Kind::Box, ranking.rank[box] + 1, graph.boxes[box]});
    }
    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        if (!tagged[index]) {
            layered.chains.push_back({graph.edges[index], index, ranking.onSpine[index]});
        }
    }
    addTags(graph, tagged, layered);
    wrapWideRows(layered.vertices, layered.chains);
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
