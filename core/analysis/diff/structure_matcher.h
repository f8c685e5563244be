#pragma once

#include "core/analysis/diff/matching.h"

namespace passlens {

/// Pairs the nodes that are left by their place among those that have partners, and recognises folded constants.
void matchByStructure(const Model& before, const Model& after, Matching& matching);

} // namespace passlens
