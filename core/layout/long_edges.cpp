#include "core/layout/long_edges.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace passlens {
namespace {

/// A box with more edges than this on one side would bury everything around it.
constexpr int hubDegree = 500;
constexpr std::int64_t dummiesForAnyGraph = 600;
constexpr std::int64_t dummiesPerBox = 2;
/// Limits come from a short ladder, so that an edit seldom changes the limit, and equal layers are treated alike.
constexpr std::array spanLimits{24, 20, 16, 12, 8, 6, 4, 3, 2};

constexpr int longestShortEdge = 8;
/// Nobody can follow one edge through a thicker bundle, and the bands on both sides of a cut would order it
/// differently.
constexpr int thickestBundle = 6;

/// Tags the long edges that would run in a thick bundle. Shorter edges get their place first.
void thinBundles(const LayoutGraph& graph, const Ranking& ranking, std::vector<bool>& tagged)
{
    const auto ranksOf = [&](std::size_t edge) {
        return std::minmax(ranking.rank[graph.edges[edge].from], ranking.rank[graph.edges[edge].to]);
    };
    const auto span = [&](std::size_t edge) { return ranksOf(edge).second - ranksOf(edge).first; };
    std::vector<std::size_t> longEdges;
    for (std::size_t edge = 0; edge < tagged.size(); ++edge) {
        if (!tagged[edge] && span(edge) > longestShortEdge) {
            longEdges.push_back(edge);
        }
    }
    std::ranges::stable_sort(longEdges, {}, span);
    std::vector<int> bundle(std::ranges::max(ranking.rank));
    for (const std::size_t edge : longEdges) {
        const std::span<int> crossed = std::span(bundle).subspan(ranksOf(edge).first, span(edge));
        tagged[edge] = std::ranges::max(crossed) >= thickestBundle;
        for (int& thickness : crossed) {
            thickness += tagged[edge] ? 0 : 1;
        }
    }
}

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
    const bool fitsWhole = dummiesUpTo(limit) <= dummiesForAnyGraph;
    if (!fitsWhole) {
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
    if (!fitsWhole) {
        thinBundles(graph, ranking, tagged);
    }
    return tagged;
}

} // namespace passlens
