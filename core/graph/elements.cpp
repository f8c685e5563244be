#include "core/graph/elements.h"

namespace passlens {

Elements::Elements(std::vector<NodeId> nodes, std::vector<EdgeId> edges)
    : m_nodes(std::move(nodes)), m_edges(std::move(edges))
{
    for (std::vector<std::int32_t>* ids : {&m_nodes, &m_edges}) {
        std::ranges::sort(*ids);
        ids->erase(std::ranges::unique(*ids).begin(), ids->end());
    }
}

bool Elements::includes(const Elements& other) const
{
    return other.without(*this).empty();
}

Elements Elements::with(const Elements& other) const
{
    Elements both;
    std::ranges::set_union(m_nodes, other.m_nodes, std::back_inserter(both.m_nodes));
    std::ranges::set_union(m_edges, other.m_edges, std::back_inserter(both.m_edges));
    return both;
}

Elements Elements::without(const Elements& other) const
{
    Elements rest;
    std::ranges::set_difference(m_nodes, other.m_nodes, std::back_inserter(rest.m_nodes));
    std::ranges::set_difference(m_edges, other.m_edges, std::back_inserter(rest.m_edges));
    return rest;
}

Elements Elements::within(const Model& model) const
{
    return Elements({m_nodes.begin(), std::ranges::lower_bound(m_nodes, model.nodeLimit())},
                    {m_edges.begin(), std::ranges::lower_bound(m_edges, model.edgeLimit())});
}

std::vector<NodeId> Elements::nodesTouched(const Model& model) const
{
    std::vector<NodeId> nodes = m_nodes;
    for (const EdgeId edge : m_edges) {
        nodes.push_back(model.edge(edge).from.node);
        nodes.push_back(model.edge(edge).to.node);
    }
    return Elements(std::move(nodes)).m_nodes;
}

} // namespace passlens
