#pragma once

#include "core/analysis/memory/memory_rules.h"

namespace passlens {

/// In place of an output's number.
inline constexpr int workspacePort = -2;

/// A piece of memory, shared by a tensor and its aliases (M4).
struct MemoryBlock {
    /// The tensor that is written to it first.
    Endpoint tensor;
    /// With padding. Nothing if unknown.
    std::optional<std::int64_t> bytes;
    Pool pool = Pool::Device;
    Hold hold = Hold::UntilLastRead;
    /// The node that causes the pool or the hold.
    NodeId holder = none;
    /// The last node to read the block, or its producer if nothing does (M3).
    NodeId lastReader = none;
    /// The times of its life, both included.
    int first = 0;
    int last = 0;

    bool isFeatureMap() const { return pool == Pool::Device || pool == Pool::Host; }
    bool isLiveAt(int time) const { return first <= time && time <= last; }
};

/// The live bytes while a model's nodes run in a given order (M1 to M9). A time is an index into that order.
class MemoryProfile {
public:
    /// `nodes` has each subgraph directly after its caller (G4).
    MemoryProfile(const Model& model, std::vector<NodeId> nodes, const MemoryRules& rules);

    /// The index of the block, or `none` if there is no such output.
    int blockIndexOf(Endpoint output) const;
    const MemoryBlock& blockOf(Endpoint output) const { return blocks[blockIndexOf(output)]; }
    /// The feature maps: those on the device first, and within each pool the unknown and then the largest first.
    std::vector<int> liveAt(int time) const;
    /// Feature maps only.
    int unknownCount() const;
    std::int64_t peakBytes() const { return device.empty() ? 0 : device[peakTime]; }
    std::int64_t hostPeakBytes() const;
    NodeId peakNode() const { return order.empty() ? none : order[peakTime]; }

    std::vector<NodeId> order;
    /// By node; `none` for one that is not in the order.
    std::vector<int> timeOf;
    std::vector<MemoryBlock> blocks;

    /// These three go by time. Blocks of unknown size are not in the sums.
    std::vector<std::int64_t> device;
    std::vector<std::int64_t> host;
    /// How many operators that compute something have run before.
    std::vector<int> workBefore;
    /// Where the peak lasts for several nodes, the first that computes something.
    int peakTime = 0;

private:
    class Builder;

    /// Outputs are numbered through, node by node.
    std::vector<int> m_firstSlot;
    std::vector<int> m_blockOfSlot;
};

} // namespace passlens
