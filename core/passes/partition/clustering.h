#pragma once

#include "core/trace/rewriter.h"

namespace passlens {

enum class ClusterKind { Data, Input, NetOutput, Stage, Unknown, Known };

const char* nameOf(ClusterKind kind);

struct Cluster {
    ClusterKind kind = ClusterKind::Known;
    std::vector<NodeId> nodes;
};

/// P3 to P8, with a step for each cluster that forms, and with the clusters as the nodes' groups. The graph must be
/// sorted. `unknown` is indexed by node.
std::vector<Cluster> formClusters(Rewriter& rewriter, GraphId graph, const std::vector<bool>& unknown,
                                  std::int64_t smallestKnown);

} // namespace passlens
