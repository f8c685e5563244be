#pragma once

#include "core/graph/model.h"

#include <array>

namespace passlens {

/// The values of ge.topoSortingMode (T1).
enum class SortMode { Bfs = 0, Dfs = 1, ReverseDfs = 2, Stable = 3 };

inline constexpr std::array allSortModes{SortMode::Bfs, SortMode::Dfs, SortMode::ReverseDfs, SortMode::Stable};

struct SortSettings {
    SortMode mode = SortMode::Dfs;
    /// ge.exec.memoryOptimizationPolicy=MemoryPriority (T6).
    bool memoryPriority = false;
};

struct SortResult {
    /// All nodes (G4) in their new order, so that a node's index is its new id (T7). Empty if there is a cycle.
    std::vector<NodeId> order;
    /// The nodes of one cycle, each leading to the next.
    std::vector<NodeId> cycle;
};

/// The order that GE's topological sort would give (T1 to T7).
SortResult sortLikeGe(const Model& model, SortSettings settings);

/// A graph's own nodes, each after its producers as far as cycles allow, and otherwise in list order.
std::vector<NodeId> producersFirst(const Model& model, GraphId graph);

/// A data edge that closes a loop on purpose. No sort waits for it (T2).
bool isLoopEdge(const Model& model, const Edge& edge);

} // namespace passlens
