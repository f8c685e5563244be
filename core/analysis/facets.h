#pragma once

#include "core/graph/operator.h"

namespace passlens {

/// A property by which nodes fall into classes, to be coloured or folded.
enum class Facet { Stream, Engine, DataType, Cluster, BatchLabel, FusionScope, SubgraphId };

/// Empty if the node has no such value.
std::string facetOf(const Operator& op, Facet facet);

} // namespace passlens
