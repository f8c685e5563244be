#pragma once

#include "core/analysis/memory/memory_profile.h"
#include "core/passes/swap/swap.h"
#include "core/trace/rewriter.h"

namespace passlens {

/// How many operators that compute something run while a finished swap leaves its device block free (M3).
int operatorsRunWhileFree(const MemoryProfile& profile, const Swap& swap);

/// A swap can also make its consumers run sooner. This is by how many operators the tensor's life then shrinks.
int operatorsCutFromLife(const MemoryProfile& before, const MemoryProfile& after, const Swap& swap);

/// Adds a step for each swap that says what it gains, and a Q8 finding for each that frees nothing.
void explainSwapEffects(Rewriter& rewriter, const std::vector<Swap>& swaps, const MemoryProfile& before,
                        const MemoryProfile& profile);

} // namespace passlens
