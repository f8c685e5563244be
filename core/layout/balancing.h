#pragma once

#include "core/layout/layered_graph.h"

namespace passlens {

/// Where it avoids no crossing, dot leaves all of a node's constants on one side. This moves the outer ones to the
/// other side, if there is room and their edges get shorter and cross nothing.
void balanceSources(const LayeredGraph& graph, std::vector<double>& x);

} // namespace passlens
