#pragma once

#include "core/trace/trace.h"

namespace passlens {

/// A node, an edge, or an attribute of a node.
struct Subject {
    NodeId node = none;
    EdgeId edge = none;
    std::optional<std::string> attribute;
};

/// The last step before `position` that added, removed or changed the subject, or `none`.
int stepThatMade(const Trace& trace, const Subject& subject, int position);

} // namespace passlens
