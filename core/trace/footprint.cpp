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

} // namespace passlens
