#pragma once

#include "core/analysis/memory/memory_estimate.h"
#include "core/support/job_control.h"

#include <QString>

namespace passlens {

/// A swap list, with what the real pass and the next sort make of it.
struct SwapPlan {
    /// The value for ge.swapSpaceNodes.
    std::string list;
    int tensorCount = 0;
    std::int64_t peakBytes = 0;
    std::int64_t hostPeakBytes = 0;
    /// One way. Every byte goes to the host and back.
    std::int64_t movedBytes = 0;
    /// The node of the file at which the peak lies.
    NodeId peakNode = none;
    /// How many of the tensors come back at once. Their copies lower the peak by changing GE's sort.
    int reorderingCount = 0;

    double transferSeconds(double bytesPerSecond) const { return 2 * static_cast<double>(movedBytes) / bytesPerSecond; }
};

struct SwapPlans {
    /// From no swaps down to the lowest peak. Each has a lower peak than the one before it, and moves more.
    std::vector<SwapPlan> choices;
    /// Nothing means as low as possible.
    std::optional<std::int64_t> budget;
    /// No plan can promise anything about these.
    int unknownTensors = 0;
    /// Why GE would not swap at all. Empty if it would.
    QString obstacle;

    bool meetsBudget(const SwapPlan& plan) const
    {
        return !budget || (plan.peakBytes <= *budget && unknownTensors == 0);
    }
    /// The cheapest within the budget, or else the lowest.
    const SwapPlan& best() const;
    /// What the plan does and costs, and what stands in the way of the budget.
    QString describe(const SwapPlan& plan, const Model& model, double bytesPerSecond) const;
};

/// A common rate of a PCIe 4.0 x16 link.
inline constexpr double defaultBytesPerSecond = 25e9;

/// The overrides give the sort mode and the shapes; a swap list among them is ignored. Throws Error or Cancelled.
SwapPlans planSwaps(const Model& model, const OptionOverrides& overrides, std::optional<std::int64_t> budget,
                    const JobControl& control = {});

} // namespace passlens
