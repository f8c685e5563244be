#pragma once

#include "core/graph/sorting.h"
#include "core/trace/rewriter.h"

/// The parts of GE's graph utilities that its passes share.
namespace passlens {

/// What most of GE's passes mean by a constant. Unlike isConstant(), it leaves out those whose value lies elsewhere.
bool isPlainConstant(const Operator& op);

/// Makes the consumer of `edge` read from `source` instead (G11).
void replaceEdgeSource(Rewriter& rewriter, EdgeId edge, Endpoint source);

/// Moves the outgoing control edges of `producer` to `inserted`, as G8 does. Returns their targets.
std::vector<NodeId> moveControlOutputs(Rewriter& rewriter, NodeId producer, NodeId inserted);

/// Moves the incoming control edges of `consumer` to `inserted`, as G9 does. Returns their sources.
std::vector<NodeId> moveControlInputs(Rewriter& rewriter, NodeId consumer, NodeId inserted);

/// Sorts all graphs (T1 to T7). A cycle makes the pass fail at `rule`.
void sortOrRefuse(Rewriter& rewriter, SortSettings settings, const std::string& rule);

/// G10
void inheritAttributes(Rewriter& rewriter, NodeId from, NodeId to);

} // namespace passlens
