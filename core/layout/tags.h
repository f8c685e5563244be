#pragma once

#include "core/layout/layout.h"

namespace passlens {

/// A tag, in coordinates that start at the middle of its box's top.
struct PlannedTag {
    int box = 0;
    EdgeTag tag;
};

/// Tags belong to their box and take no part in Graphviz's work, so they never drift away from it. Those of inputs
/// stand above its left half. That of an output hangs to the right of the output's stem.
std::vector<PlannedTag> planTags(const LayoutGraph& graph, const std::vector<bool>& tagged);

} // namespace passlens
