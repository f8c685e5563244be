#pragma once

#include "core/graph/event_pairs.h"
#include "core/layout/layout.h"
#include "core/trace/trace.h"
#include "gui/scene/box_shape.h"
#include "gui/scene/scope.h"

namespace passlens {

/// What a scope holds at any step of its epoch, as boxes and lines. Laying out this union once is what keeps
/// the picture still from step to step.
struct VisibleGraph {
    VisibleGraph(const Trace& trace, Scope shown);

    /// `none` for what is outside the scope.
    int boxOf(NodeId node) const { return node >= 0 && node < std::ssize(boxOfNode) ? boxOfNode[node] : none; }
    int lineOf(EdgeId edge) const { return lineOfEdge[edge]; }

    Scope scope;
    std::vector<NodeId> nodeOfBox;
    /// The first box of each graph.
    std::vector<int> partStarts;
    std::vector<EdgeId> edgeOfLine;
    std::vector<int> boxOfNode;
    std::vector<int> lineOfEdge;
    std::vector<std::vector<Outlet>> outletsOfBox;
    LayoutGraph shapes;
    std::unordered_map<NodeId, EventEnd> events;
    /// At any step.
    bool hasGroups = false;
};

} // namespace passlens
