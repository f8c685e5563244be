#pragma once

#include "core/trace/cursor.h"

namespace passlens {

/// Which part of a run is shown.
struct Scope {
    GraphId graph = rootGraph;
    /// Nothing means every node of the graph.
    std::optional<std::vector<NodeId>> nodes;
    /// More graphs, such as the other branches of a Case, to show side by side with it.
    std::vector<GraphId> beside;
    int epoch = 0;

    bool shows(GraphId other) const { return other == graph || std::ranges::count(beside, other) > 0; }

    /// This scope in the cursor's epoch, or the root if its graph does not exist there.
    Scope at(const Cursor& cursor) const
    {
        const auto isGone = [&](GraphId id) {
            return id >= cursor.model().graphCount() || !cursor.model().graph(id).present;
        };
        Scope scope = isGone(graph) ? Scope() : *this;
        std::erase_if(scope.beside, isGone);
        scope.epoch = cursor.epoch();
        return scope;
    }

    bool operator==(const Scope&) const = default;
};

} // namespace passlens
