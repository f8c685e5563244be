#pragma once

#include "core/graph/elements.h"
#include "core/trace/trace.h"

namespace passlens {

/// What a step edits or talks about. For one that sweeps through the graph, only the first nodes of its sentence.
Elements footprintOf(const Trace& trace, const Step& step);

/// What is present at some position of an epoch. Something that a single step makes and removes is not.
struct Presence {
    Presence(const Trace& trace, int epoch);

    std::vector<bool> nodes;
    std::vector<bool> edges;
    /// What some step of the epoch adds, removes or changes.
    std::vector<bool> editedNodes;
    std::vector<bool> editedEdges;
};

/// A node, an edge, or an attribute of a node.
struct Subject {
    NodeId node = none;
    EdgeId edge = none;
    std::optional<std::string> attribute;
};

/// The last step before `position` that added, removed or changed the subject, or `none`.
int stepThatMade(const Trace& trace, const Subject& subject, int position);

} // namespace passlens
