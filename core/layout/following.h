#pragma once

#include "core/layout/layout.h"

namespace passlens {

/// The picture that the user has just seen.
struct EarlierLayout {
    const LayoutGraph& graph;
    const Layout& layout;
    /// For each box of the new graph, the box that it was, or -1.
    std::vector<int> boxOf;
};

/// Keeps the known boxes in their rows and their order, and fits the others in. Nothing if too few are known for that
/// to give a good picture.
std::optional<Layout> followLayout(const LayoutGraph& graph, EarlierLayout earlier);

} // namespace passlens
