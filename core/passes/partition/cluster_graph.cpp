#include "core/passes/partition/cluster_graph.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace passlens {

ClusterGraph::ClusterGraph(std::vector<std::vector<int>> predecessors)
    : m_vertexPredecessors(std::move(predecessors)), m_parent(m_vertexPredecessors.size()), m_order(0, {})
{
    std::ranges::iota(m_parent, 0);
    m_lastSearch.fill(std::vector<int>(m_parent.size()));
    reorder();
}

int ClusterGraph::clusterOf(int vertex)
{
    while (m_parent[vertex] != vertex) {
        vertex = m_parent[vertex] = m_parent[m_parent[vertex]];
    }
    return vertex;
}

const std::vector<int>& ClusterGraph::reorder()
{
    const int count = static_cast<int>(m_parent.size());
    m_neighbours.fill(std::vector<std::vector<int>>(count));
    std::vector<int> clusters;
    std::vector<bool> isListed(count);
    for (int vertex = 0; vertex < count; ++vertex) {
        const int cluster = clusterOf(vertex);
        if (!isListed[cluster]) {
            isListed[cluster] = true;
            clusters.push_back(cluster);
        }
        std::ranges::copy(m_vertexPredecessors[vertex], std::back_inserter(m_neighbours[Backward][cluster]));
    }
    m_predecessorsAtReorder = m_neighbours[Backward];
    std::vector<std::size_t> waiting(count);
    m_sequence.clear();
    for (const int cluster : clusters) {
        m_neighbours[Backward][cluster] = m_predecessorsAtReorder[cluster] = predecessorsOf(cluster);
        for (const int source : m_neighbours[Backward][cluster]) {
            m_neighbours[Forward][source].push_back(cluster);
        }
        waiting[cluster] = m_neighbours[Backward][cluster].size();
        if (waiting[cluster] == 0) {
            m_sequence.push_back(cluster);
        }
    }
    for (std::size_t next = 0; next < m_sequence.size(); ++next) {
        for (const int successor : m_neighbours[Forward][m_sequence[next]]) {
            if (--waiting[successor] == 0) {
                m_sequence.push_back(successor);
            }
        }
    }
    m_order = OrderedList(count, m_sequence);
    return m_sequence;
}

std::vector<int> ClusterGraph::predecessorsOf(int cluster)
{
    std::vector<int>& seen = m_lastSearch[Backward];
    seen[clusterOf(cluster)] = ++m_search;
    std::vector<int> clusters;
    for (const int vertex : m_predecessorsAtReorder[cluster]) {
        if (std::exchange(seen[clusterOf(vertex)], m_search) != m_search) {
            clusters.push_back(clusterOf(vertex));
        }
    }
    return clusters;
}

bool ClusterGraph::tryMerge(int a, int b)
{
    if (clusterOf(a) == clusterOf(b)) {
        return true;
    }
    const Search search = searchBetween(a, b, true);
    if (!search.foundDetour) {
        merge(search, {}, nearestToGoalFirst(search));
    }
    return !search.foundDetour;
}

void ClusterGraph::mergeWithPaths(int a, int b, const std::function<bool(int)>& mayJoin)
{
    if (clusterOf(a) == clusterOf(b)) {
        return;
    }
    const Search search = searchBetween(a, b, false);
    std::unordered_set<int> leadsToGoal{search.goal};
    std::vector<int> joining;
    std::vector<int> staying;
    for (const int cluster : nearestToGoalFirst(search)) {
        if (std::ranges::any_of(m_neighbours.at(search.side)[cluster],
                                [&](int next) { return leadsToGoal.contains(clusterOf(next)); })) {
            leadsToGoal.insert(cluster);
            joining.push_back(cluster);
        } else {
            staying.push_back(cluster);
        }
    }
    if (std::ranges::all_of(joining, mayJoin)) {
        merge(search, joining, staying);
    }
}

ClusterGraph::Search ClusterGraph::searchBetween(int a, int b, bool stopsAtDetour)
{
    a = clusterOf(a);
    b = clusterOf(b);
    if (m_order.labelOf(a) > m_order.labelOf(b)) {
        std::swap(a, b);
    }
    ++m_search;
    std::array searches{Search{Backward, b, a}, Search{Forward, a, b}};
    while (true) {
        for (Search& search : searches) {
            advance(search);
            if (search.isDone() || (stopsAtDetour && search.foundDetour)) {
                return std::move(search);
            }
        }
    }
}

/// Looks at one edge.
void ClusterGraph::advance(Search& search)
{
    const int cluster = search.reached[search.current];
    std::vector<int>& edges = m_neighbours.at(search.side)[cluster];
    if (search.nextEdge == edges.size()) {
        ++search.current;
        search.nextEdge = 0;
        return;
    }
    int& edge = edges[search.nextEdge];
    const int next = clusterOf(edge);
    if (next == cluster) {
        edge = edges.back();
        edges.pop_back();
        return;
    }
    ++search.nextEdge;
    if (next == search.goal) {
        search.foundDetour = search.foundDetour || cluster != search.start;
        std::swap(edge, edges.front()); // the next search is likely to have the same goal
    } else if ((m_order.labelOf(next) < m_order.labelOf(search.goal)) == (search.side == Forward) &&
               std::exchange(m_lastSearch.at(search.side)[next], m_search) != m_search) {
        search.reached.push_back(next);
    }
}

std::vector<int> ClusterGraph::nearestToGoalFirst(const Search& search) const
{
    std::vector<int> clusters(search.reached.begin() + 1, search.reached.end());
    std::ranges::sort(clusters, {}, [&](int cluster) {
        return search.side == Forward ? -m_order.labelOf(cluster) : m_order.labelOf(cluster);
    });
    return clusters;
}

void ClusterGraph::merge(const Search& search, const std::vector<int>& joining, const std::vector<int>& staying)
{
    for (const int cluster : staying) {
        search.side == Forward ? m_order.moveAfter(cluster, search.goal) : m_order.moveBefore(cluster, search.goal);
    }
    const auto join = [&](int cluster) {
        m_parent[cluster] = search.goal;
        for (std::vector<std::vector<int>>& neighbours : m_neighbours) {
            if (neighbours[cluster].size() > neighbours[search.goal].size()) {
                std::swap(neighbours[cluster], neighbours[search.goal]);
            }
            std::ranges::copy(std::exchange(neighbours[cluster], {}), std::back_inserter(neighbours[search.goal]));
        }
    };
    join(search.start);
    std::ranges::for_each(joining, join);
}

} // namespace passlens
