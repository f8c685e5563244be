#pragma once

#include "core/analysis/diff/diff.h"
#include "core/trace/cursor.h"

namespace passlens {

/// A difference as a run of one step, so that it is drawn, exported and stopped at like any other. Nodes and edges
/// have the ids of the second document, and those that only the first has come after them.
struct Overlay {
    explicit Overlay(const Diff& diff);

    /// At the second document, with the changes marked.
    Cursor cursorAtEnd() const;

    std::shared_ptr<const Trace> trace;
    /// By node of the first document.
    std::vector<NodeId> idOfOld;
    /// Parallel to the difference's removed edges.
    std::vector<EdgeId> removedEdges;
};

} // namespace passlens
