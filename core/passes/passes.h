#pragma once

#include "core/passes/options.h"
#include "core/trace/rewriter.h"

namespace passlens {

/// Each pass is one function, in the file of its name. docs/passes has their rules.
/// `graph` is the graph that the pass manager hands to the pass.
using PassFunction = void(Rewriter& rewriter, GraphId graph, const Options& options);

PassFunction runSwapSpacePass;
PassFunction runMultiBatchClonePass;
PassFunction runMultiBatchPass;
PassFunction runDataFlowPreparePass;
PassFunction runDynamicDataFlowPartitionerPass;
PassFunction runLowerToExecuteGraph;
PassFunction runRemoveLaunchFreeEdge;
PassFunction runStripSyncAndAlloc;
PassFunction runCopyOutResolve;

inline constexpr const char* swapSpacePassName = "SwapSpacePass";
inline constexpr const char* clonePassName = "MultiBatchClonePass";
inline constexpr const char* partitionerPassName = "DynamicDataFlowPartitionerPass";

/// The input does not suit the pipeline. No pass of the compiler has this rule.
inline constexpr const char* inputRule = "I1";

inline constexpr const char* smallClusterOption = "ge.exec.static_model_ops_lower_limit";
/// Ours: the names of nodes to treat as if their shapes were unknown, with ";" between them.
inline constexpr const char* unknownNodesOption = "passlens.unknown_nodes";
inline constexpr const char* coalescingOption = "pass.copyout_resolve_coalescing";
inline constexpr int largestCoalescing = 1'000'000;

} // namespace passlens
