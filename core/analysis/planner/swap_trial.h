#pragma once

#include "core/analysis/memory/memory_profile.h"
#include "core/graph/sorting.h"
#include "core/passes/swap/swap.h"

namespace passlens {

/// What SwapSpacePass and the next sort make of a swap list.
struct SwapTrial {
    /// The named edges, in ascending order.
    std::vector<EdgeId> picks;
    std::vector<Swap> swaps;
    /// Null if the list closes a cycle.
    std::shared_ptr<const MemoryProfile> profile;
    /// The picks that close a cycle, or else those that free nothing.
    std::vector<EdgeId> faulty;
    /// One way, without padding.
    std::int64_t movedBytes = 0;

    std::int64_t peakBytes() const { return profile->peakBytes(); }
};

/// Tries swap lists on one model, with the edits of the real pass and none of its narration.
class SwapTrials {
public:
    /// Throws Error if the model cannot be sorted or an option is wrong.
    SwapTrials(Model model, const Options& options);

    const Model& model() const { return m_model; }
    const SwapTrial& withoutSwaps() const { return m_withoutSwaps; }

    /// The picks are data edges of the root graph, of tensors with a known size.
    SwapTrial run(std::vector<EdgeId> picks) const;

private:
    std::vector<Swap> swapsFor(const std::vector<EdgeId>& picks) const;
    void blame(const Swap& swap, SwapTrial& trial) const;

    /// Sorted, as S7 leaves it.
    Model m_model;
    SortSettings m_sort;
    MemoryRules m_rules;
    SwapTrial m_withoutSwaps;
};

} // namespace passlens
