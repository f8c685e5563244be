#pragma once

#include "core/graph/elements.h"
#include "core/trace/trace.h"

namespace passlens {

/// What a step edits or talks about.
Elements footprintOf(const Trace& trace, const Step& step);

/// For each edge, whether it is present at some position of a cursor. One that a single step makes and removes is not.
std::vector<bool> edgesEverPresent(const Trace& trace);

} // namespace passlens
