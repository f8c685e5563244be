#pragma once

#include "core/layout/bands.h"

namespace passlens {

/// Joins the pieces into one picture, and returns the x of every vertex's centre. `replyFor` gives a piece's own
/// arrangement, or null for a plain one.
std::vector<double> stitchBands(const LayeredGraph& graph, const std::vector<Band>& bands,
                                const std::function<const DotReply*(const Piece&)>& replyFor);

} // namespace passlens
