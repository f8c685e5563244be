#pragma once

#include "core/graph/event_pairs.h"
#include "core/layout/layout.h"
#include "gui/scene/box_shape.h"
#include "gui/scene/operator_kind.h"
#include "gui/scene/scope.h"

namespace passlens {

/// A graph with more nodes than this opens folded.
inline constexpr int mostUnfolded = 2000;

/// The edges between two boxes, of which at least one is a closed fold.
struct Bundle {
    int edgeCount = 0;
    /// Those that the run adds or removes.
    std::vector<EdgeId> edited;
};

/// How many edges of a box at the border of an isolated part lead to nodes outside it.
struct Border {
    int upstream = 0;
    int downstream = 0;
};

/// What a scope holds at any step of its epoch, as boxes and lines. Laying out this union once is what keeps
/// the picture still from step to step.
struct VisibleGraph {
    /// `sameRun` is another view of this trace, whose folds may serve again.
    VisibleGraph(const Trace& trace, Scope shown, const VisibleGraph* sameRun = nullptr);

    /// The node's own box, or that of the closed fold around it. `none` for what is outside the scope.
    int boxOf(NodeId node) const { return node >= 0 && node < std::ssize(boxOfNode) ? boxOfNode[node] : none; }
    bool hasOwnBox(NodeId node) const { return boxOf(node) != none && nodeOfBox[boxOf(node)] == node; }
    int lineOf(EdgeId edge) const { return lineOfEdge[edge]; }
    /// The box's node, or the first one of its fold.
    NodeId anchorOf(int box) const
    {
        return nodeOfBox[box] != none ? nodeOfBox[box] : folds->fold(foldOfBox[box]).firstNode;
    }
    std::vector<NodeId> nodesOf(int box) const;
    std::vector<EdgeId> edgesOf(int line) const;
    /// The innermost open fold that the box lies in, or `wholeGraph`.
    FoldId foldAround(int box) const;
    bool isSideways() const { return scope.presentation.isSideways; }

    Scope scope;
    /// One of these two is `none` for each box.
    std::vector<NodeId> nodeOfBox;
    std::vector<FoldId> foldOfBox;
    /// The first box of each graph.
    std::vector<int> partStarts;
    /// For a bundle, one that the run leaves alone if it has any.
    std::vector<EdgeId> edgeOfLine;
    std::vector<int> boxOfNode;
    std::vector<int> lineOfEdge;
    std::vector<std::vector<Outlet>> outletsOfBox;
    std::vector<OperatorKind> kindOfBox;
    /// Its boxes are transposed if the picture is sideways.
    LayoutGraph shapes;
    std::unordered_map<NodeId, EventEnd> events;
    /// At any step.
    bool hasGroups = false;
    /// Those in the scope that the run adds, removes or changes.
    std::vector<NodeId> editedNodes;

    /// Null if nothing is folded.
    std::shared_ptr<const FoldTree> folds;
    FoldBy foldBy = FoldBy::Nothing;
    /// With those that are open only to reveal something.
    FoldKeys openFolds;
    /// By fold. `none` unless it is closed and lies in open ones.
    std::vector<int> boxOfFold;
    /// By line.
    std::unordered_map<int, Bundle> bundles;
    /// By box.
    std::unordered_map<int, Border> borders;
};

} // namespace passlens
