#pragma once

#include "core/layout/layered_graph.h"

namespace passlens {

/// Gives every rank its height and every edge its curve. Edges run straight down beside the boxes of a rank and bend
/// only in the gaps between ranks, so none can pass through a box.
Layout routeEdges(const LayoutGraph& graph, const LayeredGraph& layered, const std::vector<double>& x);

} // namespace passlens
