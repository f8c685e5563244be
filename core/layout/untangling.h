#pragma once

#include "core/layout/bands.h"

namespace passlens {

/// A band that was too wide for `dot` has edges between its pieces, which nothing has arranged. This sorts each of its
/// ranks by where the neighbours are, and keeps the result if fewer edges cross.
void untangleSplitBands(const LayeredGraph& graph, const std::vector<Band>& bands, std::vector<double>& x);

} // namespace passlens
