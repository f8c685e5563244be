#pragma once

#include "core/passes/swap/swap.h"
#include "core/trace/rewriter.h"

namespace passlens {

/// Adds a step for each finished swap that says how long its device block is free when the nodes run in `order`
/// (M3), and a Q8 finding for each that frees nothing.
void explainSwapEffects(Rewriter& rewriter, const std::vector<Swap>& swaps, const std::vector<NodeId>& order);

} // namespace passlens
