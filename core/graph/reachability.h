#pragma once

#include "core/graph/model.h"

namespace passlens {

/// Answers "can this node be reached from that one?" on a graph that is being edited, without walking all of it.
///
/// Every node has a level, and no edge leads to a lower one. A search can therefore stop at the level of what it looks
/// for. Levels start as the sort ids and are raised as edges are added; the nodes of a cycle share one.
class Reachability {
public:
    enum class LoopEdges { Follow, Ignore };

    /// The model must outlive this object, and should be freshly sorted.
    explicit Reachability(const Model& model);

    /// For each target, whether a path of data and control edges leads to it from `from`.
    std::vector<bool> reaches(NodeId from, std::span<const NodeId> targets, LoopEdges loopEdges);

private:
    void catchUpWithEdits();

    const Model& m_model;
    std::vector<std::int64_t> m_level;
    std::vector<int> m_lastSearch;
    int m_search = 0;
    EdgeId m_nextEdge = 0;
};

} // namespace passlens
