#include "core/trace/footprint.h"

#include "core/support/overloaded.h"

namespace passlens {

Elements footprintOf(const Trace& trace, const Step& step)
{
    std::vector<NodeId> nodes = step.nodes;
    std::vector<EdgeId> edges;
    for (const Edit& edit : trace.editsOf(step)) {
        std::visit(Overloaded{
                       [&](const EdgeChanged& change) { edges.push_back(change.edge); },
                       [](const Reordered&) {},
                       [&](const auto& change) { nodes.push_back(change.node); },
                   },
                   edit);
    }
    return Elements(std::move(nodes), std::move(edges));
}

std::vector<bool> edgesEverPresent(const Trace& trace)
{
    std::vector<bool> ever(trace.start.edgeLimit());
    for (EdgeId edge = 0; edge < trace.start.edgeLimit(); ++edge) {
        ever[edge] = trace.start.edge(edge).present;
    }
    std::vector<const Step*> addedBy(ever.size());
    for (const Step& step : trace.steps) {
        for (const Edit& edit : trace.editsOf(step)) {
            if (const auto* change = std::get_if<EdgeChanged>(&edit)) {
                ever[change->edge] = change->added || addedBy[change->edge] != &step;
                addedBy[change->edge] = &step;
            }
        }
    }
    return ever;
}

} // namespace passlens
