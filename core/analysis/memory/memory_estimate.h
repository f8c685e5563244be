#pragma once

#include "core/analysis/memory/memory_profile.h"
#include "core/passes/registry.h"
#include "core/trace/cursor.h"

#include <QString>

namespace passlens {

/// What lies on the device beside the feature maps (M5).
struct StoredBytes {
    std::int64_t constants = 0;
    std::int64_t variables = 0;
    /// How many have an unknown size, and are in neither sum.
    int unknownCount = 0;

    std::int64_t total() const { return constants + variables; }
    /// What a device of that size has left for feature maps. Nothing if that is unknown.
    std::optional<std::int64_t> leftOf(std::int64_t deviceBytes) const
    {
        return unknownCount > 0 ? std::nullopt : std::optional(std::max<std::int64_t>(0, deviceBytes - total()));
    }
};

/// The memory of a model after GE's next sort.
struct MemoryEstimate {
    std::shared_ptr<const Model> model;
    MemoryProfile profile;
    StoredBytes stored;

    /// The edges whose tensors are on the device at that time, and are read then or later.
    std::vector<EdgeId> edgesLiveAt(int time) const;
    /// "name:port"
    QString nameOfBlock(const MemoryBlock& block) const;
    /// The peak and its node, then the other pools and what is unknown, as sentences.
    QString summary() const;
};

using MemoryEstimatePtr = std::shared_ptr<const MemoryEstimate>;

/// Sorts as the options say. Throws Error if the graph has a cycle, is PyPTO's, or an option is wrong.
MemoryEstimatePtr estimateMemory(std::shared_ptr<const Model> model, const Options& options);
/// After `position` steps of a run.
MemoryEstimatePtr estimateMemory(const std::shared_ptr<const Trace>& trace, int position, const Options& options);

struct LabelledEstimate {
    QString label;
    MemoryEstimatePtr estimate;
};

/// The end of the run under each of GE's sort modes. An estimate is null where there can be none.
std::vector<LabelledEstimate> estimateEachSortMode(const Model& model, Pipeline pipeline,
                                                   const JobControl& control = {});

/// The order that the estimate is made for (M1). Throws Error likewise.
std::vector<NodeId> executionOrder(const Model& model, const Options& options);

/// The options that an estimate reads.
std::vector<std::string> memoryOptionKeys();

} // namespace passlens
