#pragma once

#include "core/graph/operator_types.h"
#include "core/graph/reachability.h"
#include "core/passes/swap/swap.h"
#include "core/trace/rewriter.h"

/// What SwapSpacePass does, without its sentences. The pass and the planner's trials are both made of these.
namespace passlens {

/// S1. Empty if the pass acts on the graph.
QString obstacleToSwapping(const Model& model, GraphId graph);

/// The order in which the tensors are taken.
void sortSwaps(const Model& model, std::vector<Swap>& swaps);

/// S8
void splitConsumers(const Model& model, Swap& swap);

/// S9
void insertCopyOut(Rewriter& rewriter, Swap& swap, const Attributes& attributes = {});

/// S11. GE counts the others, but takes that many from the front of the whole list (Q1).
inline std::span<const Endpoint> peersThatWait(const Swap& swap)
{
    return std::span(swap.peers).first(swap.others.size());
}

/// S12, S18
const Attributes& copyAttributes(CopyKind kind);

/// S13, S14
std::string nameOfCopyIn(const Model& model, const Swap& swap);
void insertCopyIn(Rewriter& rewriter, Swap& swap, const Attributes& attributes = {});

/// S15. Returns the control sources that move to the copy.
std::vector<NodeId> rewireConsumer(Rewriter& rewriter, const Swap& swap, Endpoint input);

/// Q5. A node that the copy back waits for although it depends on that copy, or `none`.
NodeId waitThatClosesCycle(const Model& model, Reachability& reachability, const Swap& swap);

struct TriggerCandidate {
    /// What rules a node out, whatever its id.
    enum class Obstacle { None, StreamLabel, Cycle };

    NodeId node = none;
    Obstacle obstacle = Obstacle::None;
};

inline std::string_view streamLabelOf(const Model& model, NodeId node)
{
    return model.op(node).attributes.text("_stream_label");
}

/// S16. Sets the swap's trigger.
std::vector<TriggerCandidate> chooseTrigger(const Model& model, Reachability& reachability, Swap& swap);

/// S17. Returns whether it added an edge.
bool tieToTrigger(Rewriter& rewriter, const Swap& swap);

} // namespace passlens
