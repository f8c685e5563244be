#pragma once

#include "core/trace/trace.h"

namespace passlens {

struct Breakpoint {
    enum class Kind { Node, Type, Rule, Edit, Invalid };

    Kind kind = Kind::Node;
    /// The node's name, the operator type, the rule's id or the kind of edit.
    std::string value;
    bool isEnabled = true;

    bool operator==(const Breakpoint&) const = default;
    bool watchesTheSameAs(const Breakpoint& other) const { return kind == other.kind && value == other.value; }
};

/// The edit at which a run made an acyclic graph cyclic.
struct ClosedCycle {
    int step = none;
    EdgeId edge = none;
};

/// In the first pass that leaves a cycle behind. It costs a few sorts of the graph.
ClosedCycle findClosedCycle(const Trace& trace);

struct Stop {
    int position = 0;
    /// Null if none was met before the end, or the start.
    const Breakpoint* breakpoint = nullptr;
};

/// The nearest position in that direction whose last step meets a breakpoint.
Stop nextStop(const Trace& trace, std::span<const Breakpoint> breakpoints, ClosedCycle cycle, int position,
              Direction direction);

} // namespace passlens
