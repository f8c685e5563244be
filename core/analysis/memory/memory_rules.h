#pragma once

#include "core/analysis/memory/dimension_bindings.h"
#include "core/passes/options.h"

namespace passlens {

inline constexpr const char* noReuseOption = "ge.exec.disableReuseMemory";

/// In the order in which they win when tensors share a block.
enum class Pool : std::uint8_t { Device, Host, Weights, Variables };

/// How long a block is kept from other tensors (M6).
enum class Hold : std::uint8_t { UntilLastRead, ToTheEnd, WholeRun };

/// M2: what GE reserves for a tensor of that many bytes, and the block that holds that.
std::int64_t paddedSize(std::int64_t bytes);
std::int64_t blockSize(std::int64_t paddedBytes);

/// What an operator needs of memory, whatever its place in the order (M2, M4 to M7).
struct MemoryNeeds {
    struct Output {
        /// Without padding. Nothing if unknown.
        std::optional<std::int64_t> bytes;
        /// The input whose block it shares, or `none`.
        int aliasedInput = none;
        Pool pool = Pool::Device;
        Hold hold = Hold::UntilLastRead;
    };

    std::vector<Output> outputs;
    std::vector<int> hostInputs;
    /// In blocks.
    std::int64_t workspaceBytes = 0;
    bool isCopy = false;
    /// It is neither a copy nor a node that only holds a tensor.
    bool computes = false;
    bool isResult = false;
    bool hasSubgraphs = false;
};

/// Works out the needs of a model's nodes once, so that many orders and swap lists can be tried on it.
class MemoryRules {
public:
    /// Throws OptionError.
    MemoryRules(const Model& model, const Options& options);

    /// For the nodes that the model had. Those that a swap adds go through needsOf().
    std::span<const MemoryNeeds> known() const { return m_needs; }
    MemoryNeeds needsOf(const Model& model, NodeId node) const;

private:
    DimensionBindings m_bindings;
    bool m_sharesNothing;
    std::vector<MemoryNeeds> m_needs;
};

} // namespace passlens
