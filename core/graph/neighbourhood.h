#pragma once

#include "core/graph/model.h"

namespace passlens {

enum class Reach {
    Upstream,
    Downstream,
    /// Those two together.
    Both,
    /// A path may turn round, and so reaches the other consumers of a producer.
    AnyDirection,
};

/// The nodes at most `hops` edges away from the centres, in ascending order.
std::vector<NodeId> neighbourhood(const Model& model, const std::vector<NodeId>& centres, int hops, Reach reach);

/// The nodes on any path from one of the two to the other, in ascending order. Empty if there is no path.
std::vector<NodeId> nodesBetween(const Model& model, NodeId a, NodeId b);

} // namespace passlens
