#pragma once

#include "core/analysis/folding/fold_tree.h"
#include "core/trace/cursor.h"

#include <algorithm>
#include <optional>

namespace passlens {

/// What holds for every graph that the user goes to.
struct Presentation {
    /// Nothing means by name scope, if the graph is large.
    std::optional<FoldBy> foldBy = FoldBy::Nothing;
    bool hidesConstants = false;
    bool hidesControlEdges = false;
    /// Left to right, instead of top down.
    bool isSideways = false;

    bool operator==(const Presentation&) const = default;
};

/// Which part of a run is shown, and how.
struct Scope {
    GraphId graph = rootGraph;
    /// In ascending order. Nothing means every node of the graph.
    std::optional<std::vector<NodeId>> nodes;
    /// More graphs, such as the other branches of a Case, to show side by side with it.
    std::vector<GraphId> beside;
    int epoch = 0;
    /// `nodes` also takes in what the run adds to them, and its border says how much lies beyond.
    bool isIsolated = false;
    Presentation presentation;
    /// Nothing means those that are open at first.
    std::optional<FoldKeys> openFolds;
    /// Shown whatever would hide them, until other nodes take their place here.
    std::vector<NodeId> revealed;

    bool shows(GraphId other) const { return other == graph || std::ranges::contains(beside, other); }

    /// All of another graph.
    Scope movedTo(GraphId other) const { return {.graph = other, .epoch = epoch, .presentation = presentation}; }

    /// This scope in the cursor's epoch, or the root if its graph does not exist there.
    Scope at(const Cursor& cursor) const;
    /// Without the nodes that `model` does not have, whose ids would mean nothing in another run.
    Scope within(const Model& model) const;

    bool operator==(const Scope&) const = default;
};

} // namespace passlens
