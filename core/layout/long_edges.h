#pragma once

#include "core/layout/ranking.h"

namespace passlens {

/// Which edges get tags instead of a line: those of a hub, and in a graph too large to draw whole, the longest ones.
/// An edge needs a dummy vertex on each rank that it crosses, and the budget for those is proportional to the graph.
std::vector<bool> chooseTaggedEdges(const LayoutGraph& graph, const Ranking& ranking);

} // namespace passlens
