#pragma once

#include "core/layout/layered_graph.h"
#include "core/layout/worker/protocol.h"

namespace passlens {

/// A connected part of a band, small enough for `dot`. It includes a few ranks above and below the band, so that
/// neighbouring pieces see the same surroundings of their seam.
struct Piece {
    /// From the top rank down.
    std::vector<int> vertices;
    /// Nameless, so that equal pieces have equal requests.
    DotRequest request;
};

struct Band {
    int firstRank = 0;
    int endRank = 0;
    std::vector<Piece> pieces;
    /// Some edges lead from one of its pieces to another.
    bool isSplit = false;
};

std::vector<Band> cutIntoBands(const LayeredGraph& graph, const JobControl& control);

} // namespace passlens
