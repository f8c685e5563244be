#include "core/layout/balancing.h"

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

/// A constant and the operators that prepare it.
constexpr std::size_t tallestColumn = 4;
constexpr double leastGain = 30;

class Balancer {
public:
    Balancer(const LayeredGraph& graph, std::vector<double>& x)
        : m_graph(graph), m_x(x), m_outDegree(x.size()),
          m_arriving(x.size(), graph.segments.size(), [&](std::size_t index) { return graph.segments[index].lower; })
    {
        for (const Segment& segment : graph.segments) {
            ++m_outDegree[segment.upper];
        }
        for (int rank = 0; rank < graph.rankCount; ++rank) {
            m_rows.push_back(graph.row(rank, x));
        }
    }

    void balance(int consumer)
    {
        if (m_arriving[consumer].size() < 3) {
            return;
        }
        std::vector<int> inputs;
        for (const int index : m_arriving[consumer]) {
            inputs.push_back(m_graph.segments[index].upper);
        }
        std::ranges::sort(inputs, {}, [this](int vertex) { return m_x[vertex]; });
        const auto distanceTo = [&](double x) { return std::abs(x - m_x[consumer]); };
        if (distanceTo(m_x[inputs.front()]) > distanceTo(m_x[inputs.back()])) {
            std::ranges::reverse(inputs);
        }
        const double side = m_x[inputs.front()] < m_x[inputs.back()] ? -1 : 1;
        for (int outermost = inputs.front(); inputs.size() > 2; inputs.pop_back()) {
            const std::vector<int> column = columnAbove(inputs.back());
            const double place = placeBeside(column, outermost, side);
            if (column.empty() || distanceTo(place) + leastGain > distanceTo(m_x[inputs.back()]) ||
                !std::ranges::all_of(column, [&](int vertex) {
                    return hasRoom(vertex, place) &&
                           !wouldCross(vertex, place, vertex == column.front() ? m_x[consumer] : place);
                })) {
                return;
            }
            std::ranges::for_each(column, [&](int vertex) { move(vertex, place); });
            outermost = inputs.back();
        }
    }

private:
    /// The vertex and all above it, if they are a short chain that leads nowhere else. Otherwise empty.
    std::vector<int> columnAbove(int vertex) const
    {
        std::vector<int> column;
        while (m_outDegree[vertex] == 1 && m_arriving[vertex].size() <= 1 && column.size() < tallestColumn) {
            column.push_back(vertex);
            if (m_arriving[vertex].empty()) {
                return column;
            }
            vertex = m_graph.segments[m_arriving[vertex].front()].upper;
        }
        return {};
    }

    /// Beside `neighbour` and what it stands under, for as far as the column reaches.
    double placeBeside(const std::vector<int>& column, int neighbour, double side) const
    {
        const auto outwards = [&](int vertex) { return side * m_x[vertex]; };
        double place = outwards(neighbour);
        for (const int vertex : column) {
            place = std::max(place, outwards(neighbour) + m_graph.clearance(vertex, neighbour));
            if (m_arriving[neighbour].empty()) {
                break;
            }
            const auto upperOf = [this](int index) { return m_graph.segments[index].upper; };
            neighbour = upperOf(
                std::ranges::max(m_arriving[neighbour], {}, [&](int index) { return outwards(upperOf(index)); }));
        }
        return side * place;
    }

    std::vector<int>::iterator firstFrom(std::vector<int>& row, double x) const
    {
        return std::ranges::lower_bound(row, x, {}, [this](int vertex) { return m_x[vertex]; });
    }

    bool hasRoom(int vertex, double x)
    {
        std::vector<int>& row = m_rows[m_graph.vertices[vertex].rank];
        const auto next = firstFrom(row, x);
        const auto isClear = [&](int other) {
            return std::abs(m_x[other] - x) + 0.01 >= m_graph.clearance(vertex, other);
        };
        return (next == row.end() || isClear(*next)) && (next == row.begin() || isClear(*std::prev(next)));
    }

    /// Whether the vertex's edge would cross another, if it ran from `top` to `bottom`.
    bool wouldCross(int vertex, double top, double bottom) const
    {
        return std::ranges::any_of(m_graph.segmentsOfRank[m_graph.vertices[vertex].rank], [&](int index) {
            const Segment& other = m_graph.segments[index];
            return other.upper != vertex && (m_x[other.upper] - top) * (m_x[other.lower] - bottom) < 0;
        });
    }

    void move(int vertex, double x)
    {
        std::vector<int>& row = m_rows[m_graph.vertices[vertex].rank];
        std::erase(row, vertex);
        row.insert(firstFrom(row, x), vertex);
        m_x[vertex] = x;
    }

    const LayeredGraph& m_graph;
    std::vector<double>& m_x;
    std::vector<int> m_outDegree;
    Groups m_arriving;
    /// By rank, from left to right.
    std::vector<std::vector<int>> m_rows;
};

} // namespace

void balanceSources(const LayeredGraph& graph, std::vector<double>& x)
{
    Balancer balancer(graph, x);
    for (const int vertex : graph.verticesOfRank.between(0, graph.rankCount)) {
        balancer.balance(vertex);
    }
}

} // namespace passlens
