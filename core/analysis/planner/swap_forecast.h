#pragma once

#include "core/analysis/planner/swap_trial.h"

#include <unordered_set>

namespace passlens {

/// Guesses what adding or dropping swaps would do, as if the order stayed that of a trial. It only proposes: a swap
/// also changes the order, so every proposal is tried.
class SwapForecast {
public:
    /// A device block of known size, with the edges that read it in the root graph.
    struct Block {
        Endpoint tensor;
        std::int64_t bytes = 0;
        /// Swapping any other block can only change the order.
        bool canBeFreed = false;
        std::vector<EdgeId> reads;
    };

    /// A block is sure to stay free only until the copy back is triggered. But if the trigger is early, the consumer
    /// may
    /// run early too, and then the block is not needed again.
    enum class Outlook { Cautious, Hopeful };

    explicit SwapForecast(const SwapTrials& trials);

    const std::vector<Block>& blocks() const { return m_blocks; }
    int blockOf(EdgeId edge) const { return m_blockOfEdge[edge]; }
    bool canName(EdgeId edge) const { return m_canName[edge]; }
    /// The picks that free the block from `time` on. Empty if the option cannot name one of them.
    std::vector<EdgeId> picksAfter(const Block& block, int time, const MemoryProfile& profile) const;

    /// The peak if every block had its best swap.
    std::int64_t floorOf(const SwapTrial& trial, Outlook outlook, const std::unordered_set<EdgeId>& banned) const;
    /// The picks to add so that the peak comes down to `target`, or as near as it can.
    std::vector<EdgeId> picksToReach(const SwapTrial& trial, std::int64_t target, Outlook outlook,
                                     const std::unordered_set<EdgeId>& banned) const;
    /// The blocks whose swaps could go together without the peak passing `target`.
    std::vector<int> needlessBlocks(const SwapTrial& trial, std::int64_t target) const;

private:
    /// The times for which a block is free, or could be.
    struct Gap {
        int block = none;
        int first = 0;
        int last = 0;
    };

    /// Those of the blocks that the trial does not swap, by their start.
    std::vector<Gap> gapsIn(const SwapTrial& trial, Outlook outlook, const std::unordered_set<EdgeId>& banned) const;
    int triggerTime(EdgeId read, const MemoryProfile& profile) const;
    /// Takes out of `gaps` those that can be closed, the largest blocks first, and returns their blocks.
    std::vector<int> closeGaps(std::vector<Gap>& gaps, std::span<const std::int64_t> live, std::int64_t target) const;

    const Model& m_model;
    const MemoryProfile& m_start;
    std::vector<Block> m_blocks;
    std::vector<int> m_blockOfEdge;
    std::vector<bool> m_canName;
};

} // namespace passlens
