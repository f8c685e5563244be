#pragma once

#include "core/layout/ranking.h"
#include "core/layout/tags.h"
#include "core/support/groups.h"

namespace passlens {

/// A box, or a dummy that keeps a place for an edge on a rank that it crosses.
struct Vertex {
    int rank = 0;
    /// Null for a dummy.
    QSizeF size{0, 0};
    /// What the box takes up with its labels and tags, from the middle of its top.
    QRectF extent;

    bool isDummy() const { return size.isNull(); }
    bool hasTagsAbove() const { return extent.top() < 0; }
    bool hasTagsBelow() const { return extent.bottom() > size.height() + exitZoneHeight; }
    /// The width that it takes up in its rank, with the space to its neighbours.
    int pitch() const { return isDummy() ? 14 : static_cast<int>(2 * std::max(-extent.left(), extent.right())) + 22; }
};

/// A part of an edge, from one rank to the next.
struct Segment {
    int upper = 0;
    int lower = 0;
    /// How much it matters that it is straight.
    int weight = 1;
};

/// An edge that is drawn.
struct Chain {
    LayoutEdge ends;
    int edge = 0;
    bool onSpine = false;
    /// Its segments follow one another from the top down. A self-edge has none.
    int firstSegment = 0;
    int segmentCount = 0;
};

/// The graph with every edge cut into segments. The vertices are the boxes, then the dummies.
struct LayeredGraph {
    std::vector<Vertex> vertices;
    std::vector<Segment> segments;
    std::vector<Chain> chains;
    std::vector<PlannedTag> tags;
    int rankCount = 0;
    Groups verticesOfRank;
    /// By the rank of the upper end.
    Groups segmentsOfRank;

    /// The least distance between the middles of two neighbours.
    double clearance(int a, int b) const { return (vertices[a].pitch() + vertices[b].pitch()) / 2.0; }
    /// The vertices of the rank from left to right.
    std::vector<int> row(int rank, const std::vector<double>& x) const;
};

LayeredGraph buildLayeredGraph(const LayoutGraph& graph, const Ranking& ranking, const std::vector<bool>& tagged);

} // namespace passlens
