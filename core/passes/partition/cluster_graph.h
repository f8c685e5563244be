#pragma once

#include "core/passes/partition/ordered_list.h"

#include <array>
#include <functional>

namespace passlens {

/// An acyclic graph whose vertices merge into clusters. A cluster goes by the number of one of its vertices.
///
/// It keeps a topological order, so a search for paths between two clusters stays between them. The search runs from
/// both ends in turn and stops with whichever ends first, so a huge cluster costs no more than its small neighbour.
class ClusterGraph {
public:
    /// For each vertex, the vertices that lead to it.
    explicit ClusterGraph(std::vector<std::vector<int>> predecessors);

    int clusterOf(int vertex);
    /// Orders the clusters breadth-first, and returns that order.
    const std::vector<int>& reorder();
    /// The clusters that lead to what was `cluster` at the last reorder(), each once.
    std::vector<int> predecessorsOf(int cluster);

    /// Merges the two unless a path between them runs through a third cluster.
    bool tryMerge(int a, int b);
    /// Merges the two and all clusters on the paths between them, unless `mayJoin` rejects one of those.
    void mergeWithPaths(int a, int b, const std::function<bool(int)>& mayJoin);

private:
    /// Also indexes m_neighbours.
    enum Side { Backward, Forward };

    struct Search {
        Side side;
        int start;
        int goal;
        /// Starts with `start`.
        std::vector<int> reached{start};
        std::size_t current = 0;
        std::size_t nextEdge = 0;
        bool foundDetour = false;

        bool isDone() const { return current == reached.size(); }
    };

    Search searchBetween(int a, int b, bool stopsAtDetour);
    void advance(Search& search);
    /// `search.reached` without its start, from the goal outwards.
    std::vector<int> nearestToGoalFirst(const Search& search) const;
    /// The clusters that stay out move to the far side of the goal, where the merged cluster will stand.
    void merge(const Search& search, const std::vector<int>& joining, const std::vector<int>& staying);

    std::vector<std::vector<int>> m_vertexPredecessors;
    std::vector<int> m_parent;
    std::vector<std::vector<int>> m_predecessorsAtReorder;
    /// Vertices, some of which may have joined the cluster since.
    std::array<std::vector<std::vector<int>>, 2> m_neighbours;
    std::array<std::vector<int>, 2> m_lastSearch;
    int m_search = 0;
    std::vector<int> m_sequence;
    OrderedList m_order;
};

} // namespace passlens
