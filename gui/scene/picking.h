#pragma once

#include "core/graph/elements.h"
#include "core/trace/cursor.h"
#include "gui/scene/scene.h"

namespace passlens {

struct Hit {
    /// A node, an edge, or all the edges that a tag or an output's label stands for.
    Elements elements;
    /// For a tag with one node at its far end, that node.
    NodeId farEnd = none;
    /// A closed fold's box, which has no elements, or an open fold's caption.
    FoldId fold = none;
    bool isOnFoldSign = false;
    /// For a button at the border of an isolated part: its node, and its side.
    NodeId border = none;
    bool isDownstream = false;

    bool empty() const { return elements.empty() && fold == none && border == none; }
};

/// What is drawn at `point`. A line counts if it is within `tolerance`.
Hit hitAt(const Scene& scene, const Cursor& cursor, QPointF point, double tolerance);

Elements nodesIn(const Scene& scene, const Cursor& cursor, const QRectF& area);

/// The drawn node nearest to the middle of `area` among those in it that `accept` takes, or `none`.
NodeId centralNode(const Scene& scene, const QRectF& area, const std::function<bool(NodeId)>& accept);

} // namespace passlens
