#include "core/layout/bands.h"

#include "core/support/disjoint_sets.h"

#include <QHash>

#include <algorithm>

namespace passlens {
namespace {

constexpr std::size_t smallestBand = 100;
constexpr std::size_t largestBand = 260;
/// A wide graph gets tall bands, which then fall into pieces side by side.
constexpr int fewestRanks = 8;
constexpr int contextRanks = 1;
constexpr int largestWholeBand = 500;
/// Of a wider band. That is untangled as a whole afterwards, so larger pieces would only cost dot more time.
constexpr int largestPiece = 200;
constexpr std::size_t mostSegmentsPerVertex = 2;

/// Cuts go where few edges cross. The content breaks ties, so that an edit moves only the cuts beside it and repeated
/// layers are cut alike.
std::pair<std::size_t, std::size_t> costOfCutAbove(const LayeredGraph& graph, int rank)
{
    std::size_t content = 0;
    for (int near = std::max(0, rank - 2); near < std::min(graph.rankCount, rank + 2); ++near) {
        int width = 0;
        for (const int vertex : graph.verticesOfRank[near]) {
            width += graph.vertices[vertex].pitch();
        }
        content = qHashMulti(content, width);
    }
    return {graph.segmentsOfRank[rank - 1].size(), content};
}

int endOfBand(const LayeredGraph& graph, int first)
{
    const auto sizeUpTo = [&](int end) { return graph.verticesOfRank.between(first, end).size(); };
    if (sizeUpTo(graph.rankCount) <= largestBand || graph.rankCount - first < 2 * fewestRanks) {
        return graph.rankCount;
    }
    int best = first + fewestRanks;
    while (sizeUpTo(best) < smallestBand) {
        ++best;
    }
    for (int end = best + 1; end < graph.rankCount && (sizeUpTo(end) <= largestBand || end < first + 2 * fewestRanks);
         ++end) {
        best = costOfCutAbove(graph, end) < costOfCutAbove(graph, best) ? end : best;
    }
    return best;
}

class PieceSplitter {
public:
    explicit PieceSplitter(const LayeredGraph& graph) : m_graph(graph), m_local(graph.vertices.size()) {}

    Band split(int firstRank, int endRank)
    {
        const int top = std::max(0, firstRank - contextRanks);
        const int bottom = std::min(m_graph.rankCount, endRank + contextRanks);
        const std::span<const int> vertices = m_graph.verticesOfRank.between(top, bottom);
        for (int index = 0; index < std::ssize(vertices); ++index) {
            m_local[vertices[index]] = index;
        }
        std::vector<Segment> segments;
        for (const int index : m_graph.segmentsOfRank.between(top, bottom - 1)) {
            const Segment& segment = m_graph.segments[index];
            segments.push_back({m_local[segment.upper], m_local[segment.lower], segment.weight});
        }
        DisjointSets sets(vertices.size());
        const std::vector<bool> joins = joinUpToLimit(segments, vertices.size(), sets);

        std::vector<Piece> pieces;
        std::vector<int> pieceOfSet(vertices.size(), -1);
        std::vector<int> indexInPiece;
        for (int index = 0; index < std::ssize(vertices); ++index) {
            int& piece = pieceOfSet[sets.find(index)];
            if (piece < 0) {
                piece = static_cast<int>(pieces.size());
                pieces.emplace_back();
            }
            indexInPiece.push_back(static_cast<int>(pieces[piece].vertices.size()));
            pieces[piece].vertices.push_back(vertices[index]);
            pieces[piece].request.pitches.push_back(m_graph.vertices[vertices[index]].pitch());
        }
        for (std::size_t index = 0; index < segments.size(); ++index) {
            const Segment& segment = segments[index];
            DotRequest& request = pieces[pieceOfSet[sets.find(segment.upper)]].request;
            // A dense mesh would stall dot and gain nothing. The segments that hold the piece together always count.
            const bool hasRoom = request.links.size() < mostSegmentsPerVertex * request.pitches.size();
            if (joins[index] || (hasRoom && sets.find(segment.upper) == sets.find(segment.lower))) {
                request.links.push_back({indexInPiece[segment.upper], indexInPiece[segment.lower], segment.weight});
            }
        }

        std::erase_if(pieces, [&](const Piece& piece) {
            return m_graph.vertices[piece.vertices.back()].rank < firstRank ||
                   m_graph.vertices[piece.vertices.front()].rank >= endRank;
        });
        const bool isSplit = std::ranges::any_of(
            segments, [&](const Segment& one) { return sets.find(one.upper) != sets.find(one.lower); });
        return {firstRank, endRank, std::move(pieces), isSplit};
    }

private:
    /// Returns which segments joined two sets. Those at busy vertices come last, so that is where a wide band parts.
    static std::vector<bool> joinUpToLimit(const std::vector<Segment>& segments, std::size_t vertexCount,
                                           DisjointSets& sets)
    {
        std::vector<int> order(segments.size());
        std::ranges::iota(order, 0);
        const int limit = vertexCount > largestWholeBand ? largestPiece : largestWholeBand;
        if (vertexCount > largestWholeBand) {
            std::vector<int> degree(vertexCount);
            for (const Segment& segment : segments) {
                ++degree[segment.upper];
                ++degree[segment.lower];
            }
            std::ranges::stable_sort(order, {}, [&](int index) {
                return std::max(degree[segments[index].upper], degree[segments[index].lower]);
            });
        }
        std::vector<bool> joins(segments.size());
        for (const int index : order) {
            const Segment& segment = segments[index];
            if (sets.find(segment.upper) != sets.find(segment.lower) &&
                sets.sizeOf(segment.upper) + sets.sizeOf(segment.lower) <= limit) {
                sets.join(segment.upper, segment.lower);
                joins[index] = true;
            }
        }
        return joins;
    }

    const LayeredGraph& m_graph;
    std::vector<int> m_local;
};

} // namespace

std::vector<Band> cutIntoBands(const LayeredGraph& graph, const JobControl& control)
{
    PieceSplitter splitter(graph);
    std::vector<Band> bands;
    for (int first = 0; first < graph.rankCount; first = bands.back().endRank) {
        control.checkpoint();
        bands.push_back(splitter.split(first, endOfBand(graph, first)));
    }
    return bands;
}

} // namespace passlens
