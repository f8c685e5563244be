#pragma once

#include "core/layout/ranking.h"

namespace passlens {

/// Which edges get tags instead of a line: those of a hub, and the longest ones, once the dummy vertices that edges
/// need on the ranks that they cross would exceed a budget proportional to the graph.
std::vector<bool> chooseTaggedEdges(const LayoutGraph& graph, const Ranking& ranking);

} // namespace passlens
