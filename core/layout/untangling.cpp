#include "core/layout/untangling.h"

#include "core/layout/spreading.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr int rounds = 4;

/// Sorts them on the way.
std::int64_t countInversions(std::span<double> values)
{
    if (values.size() < 2) {
        return 0;
    }
    const std::span<double> left = values.first(values.size() / 2);
    const std::span<double> right = values.subspan(left.size());
    std::int64_t count = countInversions(left) + countInversions(right);
    auto larger = left.begin();
    for (const double value : right) {
        larger = std::find_if(larger, left.end(), [value](double other) { return other > value; });
        count += left.end() - larger;
    }
    std::ranges::inplace_merge(values, right.begin());
    return count;
}

class Untangler {
public:
    Untangler(const LayeredGraph& graph, std::vector<double>& x) : m_graph(graph), m_x(x), m_wishes(x.size()) {}

    void untangle(int firstRank, int endRank)
    {
        const std::span<const int> vertices = m_graph.verticesOfRank.between(firstRank, endRank);
        std::vector<double> best(vertices.size());
        std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
        const auto keepIfBest = [&] {
            if (const std::int64_t count = countCrossings(firstRank, endRank); count <= fewest) {
                fewest = count;
                std::ranges::transform(vertices, best.begin(), [this](int vertex) { return m_x[vertex]; });
            }
        };
        keepIfBest();
        // The last rounds look both ways, which shortens the edges.
        for (int round = 0; round < 2 * rounds; ++round) {
            for (int rank = endRank - 1; rank >= firstRank; --rank) {
                followNeighbours(rank, round >= rounds, true);
            }
            for (int rank = firstRank; rank < endRank; ++rank) {
                followNeighbours(rank, true, round >= rounds);
            }
            keepIfBest();
        }
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            m_x[vertices[index]] = best[index];
        }
    }

private:
    void followNeighbours(int rank, bool followsUpper, bool followsLower)
    {
        for (const int vertex : m_graph.verticesOfRank[rank]) {
            constexpr double inertia = 1e-3; // it also keeps the order of those with the same neighbours
            m_wishes[vertex] = {m_x[vertex], static_cast<double>(m_graph.vertices[vertex].pitch()), inertia};
        }
        const auto pull = [this](int vertex, int neighbour) {
            Wish& wish = m_wishes[vertex];
            wish.weight += 1;
            wish.x += (m_x[neighbour] - wish.x) / wish.weight;
        };
        for (const int index : m_graph.segmentsOfRank.between(followsUpper ? std::max(0, rank - 1) : rank, rank)) {
            pull(m_graph.segments[index].lower, m_graph.segments[index].upper);
        }
        for (const int index : m_graph.segmentsOfRank.between(rank, followsLower ? rank + 1 : rank)) {
            pull(m_graph.segments[index].upper, m_graph.segments[index].lower);
        }
        spreadInOrderOfWishes(m_graph.verticesOfRank[rank], m_wishes, m_x);
    }

    std::int64_t countCrossings(int firstRank, int endRank) const
    {
        std::int64_t count = 0;
        for (int rank = std::max(0, firstRank - 1); rank < endRank; ++rank) {
            std::vector<std::pair<double, double>> ends;
            for (const int index : m_graph.segmentsOfRank[rank]) {
                ends.emplace_back(m_x[m_graph.segments[index].upper], m_x[m_graph.segments[index].lower]);
            }
            std::ranges::sort(ends);
            std::vector<double> lower(ends.size());
            std::ranges::transform(ends, lower.begin(), [](const auto& both) { return both.second; });
            count += countInversions(lower);
        }
        return count;
    }

    const LayeredGraph& m_graph;
    std::vector<double>& m_x;
    std::vector<Wish> m_wishes;
};

} // namespace

void untangleSplitBands(const LayeredGraph& graph, const std::vector<Band>& bands, std::vector<double>& x)
{
    Untangler untangler(graph, x);
    for (auto first = std::ranges::find(bands, true, &Band::isSplit); first != bands.end();) {
        const auto end = std::ranges::find(first, bands.end(), false, &Band::isSplit);
        untangler.untangle(first->firstRank, std::prev(end)->endRank);
        first = std::ranges::find(end, bands.end(), true, &Band::isSplit);
    }
}

} // namespace passlens
