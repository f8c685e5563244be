#pragma once

#include "core/graph/elements.h"
#include "core/trace/trace.h"

namespace passlens {

/// What a step edits or talks about. For one that sweeps through the graph, only the first nodes of its sentence.
Elements footprintOf(const Trace& trace, const Step& step);

} // namespace passlens
