#pragma once

#include "core/analysis/memory/address_map.h"
#include "core/analysis/planner/swap_planner.h"
#include "gui/charts/chart.h"

namespace passlens {

/// Where each time begins on the axis, and then where the last one ends. The axis counts the operators that compute,
/// so that a curve with copies lines up with one without.
std::vector<double> placesOnAxis(const MemoryProfile& profile);

/// The last estimate is the one that matters: the others are a ground for it, and only it has a host curve.
Chart liveMemoryChart(const std::vector<LabelledEstimate>& estimates, std::optional<std::int64_t> budget,
                      const Theme& theme);
/// Null estimates are left out.
Chart sortModeChart(std::vector<LabelledEstimate> estimates, std::optional<std::int64_t> budget, const Theme& theme);
Chart addressChart(const AddressSpace& space, const Theme& theme);
Chart planChart(const SwapPlans& plans, const Theme& theme);

} // namespace passlens
