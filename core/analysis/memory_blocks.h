#pragma once

#include "core/graph/model.h"

#include <unordered_map>

namespace passlens {

/// A piece of device memory, shared by a tensor and its aliases (M4).
struct MemoryBlock {
    enum class Hold {
        /// Released after its last reader.
        No,
        /// A constant or a variable, which is not feature-map memory at all (M5).
        Weight,
        /// Never passed on to another tensor (M6).
        WholeRun,
    };

    Hold hold = Hold::No;
    /// The node that causes the hold.
    NodeId holder = none;
    /// The last node to read the block, or its producer if nothing does (M3).
    NodeId lastReader = none;
};

/// The blocks of the root graph's tensors when its nodes run in a given order.
class MemoryBlocks {
public:
    MemoryBlocks(const Model& model, std::span<const NodeId> order);

    /// `output` must have a consumer.
    const MemoryBlock& blockOf(Endpoint output) const { return m_blocks[m_blockOfOutput.at(keyOf(output))]; }

private:
    static std::uint64_t keyOf(Endpoint output);
    void place(const Model& model, Endpoint output);

    std::vector<MemoryBlock> m_blocks;
    std::unordered_map<std::uint64_t, int> m_blockOfOutput;
};

} // namespace passlens
