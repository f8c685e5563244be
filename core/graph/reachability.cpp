#include "core/graph/reachability.h"

#include "core/graph/sorting.h"

#include <algorithm>

namespace passlens {

Reachability::Reachability(const Model& model) : m_model(model) {}

void Reachability::catchUpWithEdits()
{
    for (auto node = static_cast<NodeId>(m_level.size()); node < m_model.nodeLimit(); ++node) {
        m_level.push_back(m_model.node(node).sortId);
    }
    m_lastSearch.resize(m_level.size());

    std::vector<EdgeId> pending;
    for (; m_nextEdge < m_model.edgeLimit(); ++m_nextEdge) {
        pending.push_back(m_nextEdge);
        while (!pending.empty()) {
            const Edge& edge = m_model.edge(pending.back());
            pending.pop_back();
            if (edge.present && m_level[edge.to.node] < m_level[edge.from.node]) {
                m_level[edge.to.node] = m_level[edge.from.node];
                const EdgeList& onward = m_model.node(edge.to.node).out;
                pending.append_range(onward);
            }
        }
    }
}

std::vector<bool> Reachability::reaches(NodeId from, std::span<const NodeId> targets, LoopEdges loopEdges)
{
    if (targets.empty()) {
        return {};
    }
    catchUpWithEdits();
    const std::int64_t deepest =
        m_level[*std::ranges::max_element(targets, {}, [this](NodeId node) { return m_level[node]; })];

    ++m_search;
    std::vector<NodeId> pending{from};
    while (!pending.empty()) {
        const Node& node = m_model.node(pending.back());
        pending.pop_back();
        for (const EdgeId id : node.out) {
            const Edge& edge = m_model.edge(id);
            const NodeId next = edge.to.node;
            if (m_level[next] <= deepest && m_lastSearch[next] != m_search &&
                (loopEdges == LoopEdges::Follow || !isLoopEdge(m_model, edge))) {
                m_lastSearch[next] = m_search;
                pending.push_back(next);
            }
        }
    }

    std::vector<bool> reached;
    for (const NodeId target : targets) {
        reached.push_back(m_lastSearch[target] == m_search);
    }
    return reached;
}

} // namespace passlens
