#pragma once

#include "core/trace/rewriter.h"

namespace passlens {

/// Reports the quirks that a leaf meets by what it holds: Q3, and Q6 to Q9.
void reportLeafDefects(Rewriter& rewriter, GraphId leaf, const std::vector<NodeId>& operations);

} // namespace passlens
