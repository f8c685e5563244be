#pragma once

#include "core/graph/model.h"

#include <algorithm>

namespace passlens {

/// A set of nodes and edges, such as a selection.
class Elements {
public:
    Elements() = default;
    explicit Elements(std::vector<NodeId> nodes, std::vector<EdgeId> edges = {});

    /// Both are in ascending order.
    const std::vector<NodeId>& nodes() const { return m_nodes; }
    const std::vector<EdgeId>& edges() const { return m_edges; }

    bool empty() const { return m_nodes.empty() && m_edges.empty(); }
    bool hasNode(NodeId node) const { return std::ranges::binary_search(m_nodes, node); }
    bool hasEdge(EdgeId edge) const { return std::ranges::binary_search(m_edges, edge); }
    bool includes(const Elements& other) const;

    Elements with(const Elements& other) const;
    Elements without(const Elements& other) const;
    /// Those that the tables of `model` have.
    Elements within(const Model& model) const;
    /// The nodes, and those at both ends of the edges.
    std::vector<NodeId> nodesTouched(const Model& model) const;

    bool operator==(const Elements&) const = default;

private:
    std::vector<NodeId> m_nodes;
    std::vector<EdgeId> m_edges;
};

} // namespace passlens
