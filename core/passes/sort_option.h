#pragma once

#include "core/graph/sorting.h"
#include "core/passes/options.h"

namespace passlens {

inline constexpr const char* sortModeOption = "ge.topoSortingMode";
inline constexpr const char* runModeOption = "ge.graphRunMode";
inline constexpr const char* memoryPolicyOption = "ge.exec.memoryOptimizationPolicy";

struct SortChoice {
    SortSettings settings;
    /// The mode and where it came from, as a sentence.
    QString explanation;
    /// No option says how the real compile sorts.
    bool assumed = false;
};

/// T1
SortChoice chooseSort(const Options& options);

QString sortModeName(SortMode mode);

} // namespace passlens
