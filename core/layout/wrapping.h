#pragma once

#include "core/layout/layered_graph.h"

namespace passlens {

/// Where many unconnected parts would stand side by side, moves some of them to lower ranks, like words in a paragraph.
void wrapWideRows(std::vector<Vertex>& vertices, const std::vector<Chain>& chains);

} // namespace passlens
