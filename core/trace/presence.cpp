#include "core/trace/presence.h"

namespace passlens {

Presence::Presence(const Trace& trace, int epoch)
{
    const Model& start = trace.startOf(epoch);
    for (NodeId node = 0; node < start.nodeLimit(); ++node) {
        nodes.push_back(start.node(node).present);
    }
    for (EdgeId edge = 0; edge < start.edgeLimit(); ++edge) {
        edges.push_back(start.edge(edge).present);
    }
    editedNodes.resize(nodes.size());
    editedEdges.resize(edges.size());
    std::vector<const Step*> addedBy(edges.size());
    for (const Step& step : trace.stepsOf(epoch)) {
        for (const Edit& edit : trace.editsOf(step)) {
            if (const auto* change = std::get_if<EdgeChanged>(&edit)) {
                edges[change->edge] = change->added || addedBy[change->edge] != &step;
                addedBy[change->edge] = &step;
                editedEdges[change->edge] = true;
            } else if (const auto* node = std::get_if<NodeChanged>(&edit)) {
                nodes[node->node] = editedNodes[node->node] = true;
            } else if (const auto* set = std::get_if<OperatorSet>(&edit);
                       set && set->part != OperatorSet::Part::Group) {
                editedNodes[set->node] = true;
            }
        }
    }
}

} // namespace passlens
