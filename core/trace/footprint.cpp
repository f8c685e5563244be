#include "core/trace/footprint.h"

#include "core/support/overloaded.h"

namespace passlens {

Elements footprintOf(const Trace& trace, const Step& step)
{
    constexpr int mostMarked = 40;
    std::vector<NodeId> nodes(step.nodes.begin(),
                              step.nodes.begin() + std::min<std::ptrdiff_t>(std::ssize(step.nodes), mostMarked));
    if (step.editCount > 5 * mostMarked) {
        return Elements(std::move(nodes));
    }
    std::vector<EdgeId> edges;
    const Overloaded add{
        [&](const EdgeChanged& change) { edges.push_back(change.edge); },
        [&](const NodeChanged& change) { nodes.push_back(change.node); },
        [&](const OperatorSet& change) {
            if (change.part != OperatorSet::Part::Group) { // the new colour shows that well enough
                nodes.push_back(change.node);
            }
        },
        [](const auto&) {},
    };
    for (const Edit& edit : trace.editsOf(step)) {
        std::visit(add, edit);
    }
    return Elements(std::move(nodes), std::move(edges));
}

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

int stepThatMade(const Trace& trace, const Subject& subject, int position)
{
    const Overloaded touches{
        [&](const EdgeChanged& change) { return change.edge == subject.edge; },
        [&](const NodeChanged& change) { return change.node == subject.node; },
        [&](const OperatorSet& change) {
            if (change.node != subject.node || change.part == OperatorSet::Part::Group) {
                return false;
            }
            return !subject.attribute || change.before->attributes.find(*subject.attribute) !=
                                             change.after->attributes.find(*subject.attribute);
        },
        [](const auto&) { return false; },
    };
    for (int step = position - 1; step >= 0; --step) {
        if (std::ranges::any_of(trace.editsOf(trace.steps[step]),
                                [&](const Edit& edit) { return std::visit(touches, edit); })) {
            return step;
        }
    }
    return none;
}

} // namespace passlens
