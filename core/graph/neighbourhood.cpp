#include "core/graph/neighbourhood.h"

#include "core/graph/elements.h"

#include <algorithm>
#include <limits>

namespace passlens {

std::vector<NodeId> neighbourhood(const Model& model, const std::vector<NodeId>& centres, int hops, Reach reach)
{
    if (reach == Reach::Both) {
        return Elements(neighbourhood(model, centres, hops, Reach::Upstream))
            .with(Elements(neighbourhood(model, centres, hops, Reach::Downstream)))
            .nodes();
    }
    std::vector<NodeId> nodes;
    std::vector<bool> seen(model.nodeLimit());
    const auto add = [&](NodeId node) {
        if (!seen[node]) {
            seen[node] = true;
            nodes.push_back(node);
        }
    };
    std::ranges::for_each(centres, add);
    for (std::size_t next = 0; hops > 0 && next < nodes.size(); --hops) {
        for (const std::size_t ringEnd = nodes.size(); next < ringEnd; ++next) {
            const Node& node = model.node(nodes[next]);
            if (reach != Reach::Downstream) {
                std::ranges::for_each(node.in, [&](EdgeId edge) { add(model.edge(edge).from.node); });
            }
            if (reach != Reach::Upstream) {
                std::ranges::for_each(node.out, [&](EdgeId edge) { add(model.edge(edge).to.node); });
            }
        }
    }
    std::ranges::sort(nodes);
    return nodes;
}

std::vector<NodeId> nodesBetween(const Model& model, NodeId a, NodeId b)
{
    constexpr int anyDistance = std::numeric_limits<int>::max();
    std::vector<NodeId> nodes;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        std::ranges::set_intersection(neighbourhood(model, {from}, anyDistance, Reach::Downstream),
                                      neighbourhood(model, {to}, anyDistance, Reach::Upstream),
                                      std::back_inserter(nodes));
    }
    return Elements(std::move(nodes)).nodes();
}

} // namespace passlens
