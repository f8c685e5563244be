#pragma once

#include "core/layout/layout.h"

namespace passlens {

struct Ranking {
    /// For each box, from 0. An edge leads to a higher rank unless it closes a cycle.
    std::vector<int> rank;
    /// For each edge, whether it lies on the longest path, which is to be drawn straight.
    std::vector<bool> onSpine;
};

/// Takes linear time and no recursion.
Ranking rankBoxes(const LayoutGraph& graph);

} // namespace passlens
