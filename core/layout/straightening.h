#pragma once

#include "core/layout/layered_graph.h"

namespace passlens {

/// Takes the needless bends out of long edges, those at the seams included. No vertex passes another, so no
/// crossing is added.
void straightenLongEdges(const LayeredGraph& graph, std::vector<double>& x);

} // namespace passlens
