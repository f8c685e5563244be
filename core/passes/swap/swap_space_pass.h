#pragma once

#include "core/passes/options.h"
#include "core/trace/rewriter.h"

namespace passlens {

inline constexpr const char* swapSpacePassName = "SwapSpacePass";

/// Rules S1 to S19 of docs/passes/SwapSpacePass.md, with the compiler's defects.
void runSwapSpacePass(Rewriter& rewriter, GraphId graph, const Options& options);

} // namespace passlens
