#pragma once

#include "core/graph/reachability.h"
#include "core/passes/swap/swap.h"
#include "core/passes/swap/swap_list.h"
#include "core/trace/rewriter.h"

namespace passlens {

/// Raises a finding when SwapSpacePass meets a known defect of the compiler. Nothing here edits the graph, and each
/// check is made just before the step that it belongs to ends.
class SwapDefects {
public:
    SwapDefects(Rewriter& rewriter, Reachability& reachability);

    /// Q1, before S11.
    void checkPeerOrder(const Swap& swap);
    /// Q2 and the constant trigger of Q8, once the trigger is chosen.
    void checkTrigger(const Swap& swap);
    /// Q3, for a candidate that passes the other tests of S16.
    void checkIdZero(const Swap& swap, NodeId candidate);
    /// Q4, after S8.
    void checkUnnamedInputs(const Swap& swap);
    /// Q5, after S15.
    void checkCycle(const Swap& swap);
    /// Q6, before S11 adds an edge to `peer`.
    void checkParallelEdge(const Swap& swap, NodeId peer);
    /// Q7
    void reportSwapInSubgraph(const Swap& swap);
    /// Q9, for an item that GE refuses.
    void checkPadding(const SwapListCodec& codec, const SwapItem& item);

private:
    Rewriter& m_rewriter;
    const Model& m_model;
    Reachability& m_reachability;
    /// For each consumer that has been rewired, the first tensor swapped for it.
    std::unordered_map<NodeId, Endpoint> m_firstSwapOf;
};

} // namespace passlens
