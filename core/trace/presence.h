#pragma once

#include "core/trace/trace.h"

namespace passlens {

/// What is present at some position of an epoch. Something that a single step makes and removes is not.
struct Presence {
    Presence(const Trace& trace, int epoch);

    std::vector<bool> nodes;
    std::vector<bool> edges;
    /// What some step of the epoch adds, removes or changes.
    std::vector<bool> editedNodes;
    std::vector<bool> editedEdges;
};

} // namespace passlens
