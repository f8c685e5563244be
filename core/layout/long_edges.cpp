#include "core/layout/long_edges.h"

#include <algorithm>
#include <array>
#include <limits>

namespace passlens {
namespace {

/// A box with more edges than this on one side would bury everything around it.
constexpr int hubDegree = 200;
constexpr std::int64_t dummiesForAnyGraph = 600;
constexpr std::int64_t dummiesPerBox = 2;
/// Limits come from a short ladder, so that an edit seldom changes the limit, and equal layers are treated alike.
constexpr std::array spanLimits{24, 20, 16, 12, 8, 6, 4, 3, 2};

} // namespace

std::vector<bool> chooseTaggedEdges(const LayoutGraph& graph, const Ranking& ranking)
{
    std::vector<int> outDegree(graph.boxes.size());
    std::vector<int> inDegree(graph.boxes.size());
    for (const LayoutEdge& edge : graph.edges) {
        ++outDegree[edge.from];
        ++inDegree[edge.to];
    }
    const auto isAtHub = [&](const LayoutEdge& edge) {
        return edge.from != edge.to && (outDegree[edge.from] > hubDegree || inDegree[edge.to] > hubDegree);
    };
    const auto span = [&](const LayoutEdge& edge) { return std::abs(ranking.rank[edge.to] - ranking.rank[edge.from]); };
    const auto dummiesUpTo = [&](int limit) {
        std::int64_t dummies = 0;
        for (const LayoutEdge& edge : graph.edges) {
            dummies += !isAtHub(edge) && span(edge) > 1 && span(edge) <= limit ? span(edge) - 1 : 0;
        }
        return dummies;
    };

    int limit = std::numeric_limits<int>::max();
    if (dummiesUpTo(limit) > dummiesForAnyGraph) {
        const std::int64_t budget = dummiesForAnyGraph + dummiesPerBox * std::ssize(graph.boxes);
        const auto* fitting =
            std::ranges::find_if(spanLimits, [&](int candidate) { return dummiesUpTo(candidate) <= budget; });
        limit = fitting == spanLimits.end() ? spanLimits.back() : *fitting;
    }

    std::vector<bool> tagged;
    tagged.reserve(graph.edges.size());
    for (const LayoutEdge& edge : graph.edges) {
        tagged.push_back(isAtHub(edge) || span(edge) > limit);
    }
    return tagged;
}

} // namespace passlens
