#pragma once

#include "core/graph/model.h"

#include <QString>

namespace passlens {

enum class MatchedBy : std::uint8_t { Nothing, Name, OriginalNames, Folding, Structure };

/// Which node of one model is which of another. Neither names nor ids can be relied on for that.
struct Matching {
    /// `none` for a graph or a node without a partner.
    std::vector<GraphId> newGraphOf;
    std::vector<NodeId> newOf;
    std::vector<NodeId> oldOf;
    /// By new node.
    std::vector<MatchedBy> how;
    /// For an old node without a partner, the new node that it was fused or folded into.
    std::vector<NodeId> absorbedBy;
    /// For a new node without a partner, the old node that it was split off.
    std::vector<NodeId> splitFrom;

    /// Its partner, or what absorbed it.
    NodeId successorOf(NodeId old) const { return newOf[old] != none ? newOf[old] : absorbedBy[old]; }

    /// Makes the two partners.
    void link(NodeId old, NodeId node, MatchedBy reason);
    /// The same from the second model, which is `after`, to the first.
    Matching inverted(const Model& after) const;
};

/// By name, then by the original names that fusion records, then by structure. It takes linear time.
Matching matchNodes(const Model& before, const Model& after);

QString describeMatch(MatchedBy how, const Model& model);

/// GE numbers these as it makes them, so another compile gives the same name to another node.
bool hasGeneratedName(const Operator& op);

} // namespace passlens
