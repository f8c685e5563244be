#include "core/graph/subgraphs.h"

#include <unordered_set>

namespace passlens {

Subgraphs::Subgraphs(const Model& model) : m_model(model)
{
    for (const GraphId graph : model.graphs()) {
        m_byName.emplace(model.graph(graph).header.name, graph);
    }
}

GraphId Subgraphs::named(const std::string& name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? none : found->second;
}

std::vector<GraphId> Subgraphs::graphsUnder(GraphId graph) const
{
    std::vector<GraphId> graphs{graph};
    std::unordered_set<GraphId> seen{graph, none};
    for (std::size_t next = 0; next < graphs.size(); ++next) {
        for (const NodeId node : m_model.directNodes(graphs[next])) {
            for (const std::string& name : m_model.op(node).subgraphs) {
                if (seen.insert(named(name)).second) {
                    graphs.push_back(named(name));
                }
            }
        }
    }
    return graphs;
}

std::vector<NodeId> Subgraphs::nodesUnder(GraphId graph) const
{
    std::vector<NodeId> nodes;
    for (const GraphId one : graphsUnder(graph)) {
        std::ranges::copy(m_model.directNodes(one), std::back_inserter(nodes));
    }
    return nodes;
}

} // namespace passlens
