#pragma once

#include "core/layout/layout.h"

namespace passlens {

/// Where many unconnected parts would stand side by side, moves some of them to lower ranks, like words in a paragraph.
void wrapWideRows(const LayoutGraph& graph, const std::vector<bool>& tagged, std::vector<int>& rank);

} // namespace passlens
