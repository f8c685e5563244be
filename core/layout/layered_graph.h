#pragma once

#include "core/layout/groups.h"
#include "core/layout/ranking.h"

namespace passlens {

struct Vertex {
    enum class Kind : char { Box, SourceTag, TargetTag, Dummy };

    Kind kind = Kind::Box;
    int rank = 0;
    QSizeF size;

    /// The width that it takes up in its rank, with the space to its neighbours.
    int pitch() const { return kind == Kind::Dummy ? 14 : static_cast<int>(size.width()) + 22; }
};

/// A part of an edge, from one rank to the next.
struct Segment {
    int upper = 0;
    int lower = 0;
    /// How much it matters that it is straight.
    int weight = 1;
};

/// An edge that is drawn, or the stub between a box and a tag.
struct Chain {
    LayoutEdge ends;
    /// The index of the graph's edge, or -1 for a stub.
    int edge = -1;
    bool onSpine = false;
    /// Its segments follow one another from the top down. A self-edge has none.
    int firstSegment = 0;
    int segmentCount = 0;
};

/// The graph with every edge cut into segments. The vertices are the boxes, then the tags, then the dummies.
struct LayeredGraph {
    std::vector<Vertex> vertices;
    std::vector<Segment> segments;
    std::vector<Chain> chains;
    /// For each tag, the edges that it stands for.
    std::vector<std::vector<int>> edgesOfTag;
    int rankCount = 0;
    Groups verticesOfRank;
    /// By the rank of the upper end.
    Groups segmentsOfRank;
};

LayeredGraph buildLayeredGraph(const LayoutGraph& graph, const Ranking& ranking, const std::vector<bool>& tagged);

} // namespace passlens
