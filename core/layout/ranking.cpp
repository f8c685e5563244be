#include "core/layout/ranking.h"

#include "core/support/groups.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace passlens {
namespace {

constexpr int unbounded = std::numeric_limits<int>::max();

class Ranker {
public:
    explicit Ranker(const LayoutGraph& graph)
        : m_edges(graph.edges), m_count(graph.boxes.size()),
          m_out(m_count, m_edges.size(), [this](std::size_t edge) { return m_edges[edge].from; }),
          m_in(m_count, m_edges.size(), [this](std::size_t edge) { return m_edges[edge].to; }),
          m_closesCycle(m_edges.size())
    {
    }

    Ranking run()
    {
        orderBoxes();
        std::vector<int> rank(m_count);
        for (const int box : m_order) {
            forEachNeighbour(m_in[box], &LayoutEdge::from,
                             [&](int source) { rank[box] = std::max(rank[box], rank[source] + 1); });
        }

        // What does not descend from a longest path, such as a constant and the operators that prepare it, sinks to
        // just above its first consumer. So does anything whose edges get shorter that way.
        const std::vector<bool> anchored = findAnchored(rank);
        std::ranges::for_each(std::views::reverse(m_order), [&](int box) {
            const int lowest = latestRank(box, rank);
            if (lowest != unbounded && (!anchored[box] || m_out[box].size() > m_in[box].size())) {
                rank[box] = lowest;
            }
        });
        std::vector<bool> onSpine = findSpine(rank);
        return {std::move(rank), std::move(onSpine)};
    }

private:
    template <typename Visit>
    void forEachNeighbour(std::span<const int> edges, int LayoutEdge::* end, Visit visit) const
    {
        for (const int edge : edges) {
            if (!m_closesCycle[edge]) {
                visit(m_edges[edge].*end);
            }
        }
    }

    /// A depth-first walk gives a topological order, and finds the edges to leave out of it.
    void orderBoxes()
    {
        enum class State : char { New, Open, Done };
        std::vector<State> state(m_count, State::New);
        std::vector<std::pair<int, std::size_t>> stack;
        for (int start = 0; std::cmp_less(start, m_count); ++start) {
            if (state[start] == State::New) {
                stack.emplace_back(start, 0);
            }
            while (!stack.empty()) {
                auto& [box, nextEdge] = stack.back();
                state[box] = State::Open;
                if (nextEdge == m_out[box].size()) {
                    state[box] = State::Done;
                    m_order.push_back(box);
                    stack.pop_back();
                    continue;
                }
                const int edge = m_out[box][nextEdge++];
                const int target = m_edges[edge].to;
                m_closesCycle[edge] = state[target] == State::Open;
                if (state[target] == State::New) {
                    stack.emplace_back(target, 0);
                }
            }
        }
        std::ranges::reverse(m_order);
    }

    int latestRank(int box, const std::vector<int>& rank) const
    {
        int latest = unbounded;
        forEachNeighbour(m_out[box], &LayoutEdge::to, [&](int target) { latest = std::min(latest, rank[target] - 1); });
        return latest;
    }

    std::vector<bool> findAnchored(const std::vector<int>& earliest) const
    {
        std::vector<int> latest = earliest;
        std::ranges::for_each(std::views::reverse(m_order), [&](int box) {
            if (const int bound = latestRank(box, latest); bound != unbounded) {
                latest[box] = bound;
            }
        });
        std::vector<bool> anchored(m_count);
        for (const int box : m_order) {
            anchored[box] = earliest[box] == latest[box];
            forEachNeighbour(m_in[box], &LayoutEdge::from,
                             [&](int source) { anchored[box] = anchored[box] || anchored[source]; });
        }
        return anchored;
    }

    std::vector<bool> findSpine(const std::vector<int>& rank) const
    {
        // The length of the chain of one-rank edges that ends in each box, and that chain's last edge.
        std::vector<int> length(m_count);
        std::vector<int> lastEdge(m_count, -1);
        for (const int box : m_order) {
            for (const int edge : m_in[box]) {
                const int source = m_edges[edge].from;
                if (rank[source] + 1 == rank[box] && length[source] >= length[box]) {
                    length[box] = length[source] + 1;
                    lastEdge[box] = edge;
                }
            }
        }
        std::vector<bool> onSpine(m_edges.size());
        int edge = m_count == 0 ? -1 : lastEdge[std::ranges::max_element(length) - length.begin()];
        for (; edge >= 0; edge = lastEdge[m_edges[edge].from]) {
            onSpine[edge] = true;
        }
        return onSpine;
    }

    const std::vector<LayoutEdge>& m_edges;
    std::size_t m_count;
    Groups m_out;
    Groups m_in;
    std::vector<bool> m_closesCycle;
    std::vector<int> m_order;
};

} // namespace

Ranking rankBoxes(const LayoutGraph& graph)
{
    return Ranker(graph).run();
}

} // namespace passlens
