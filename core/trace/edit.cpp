#include "core/trace/edit.h"

#include "core/support/overloaded.h"

#include <array>

namespace passlens {

void applyEdit(Model& model, const Edit& edit, Direction direction)
{
    const bool forward = direction == Direction::Forward;
    const Overloaded apply{
        [&](const NodeChanged& change) {
            change.added == forward ? model.attachNode(change.node, change.after) : model.detachNode(change.node);
        },
        [&](const EdgeChanged& change) {
            change.added == forward ? model.attachEdge(change.edge, change.place)
                                    : model.detachEdge(change.edge, change.place);
        },
        [&](const OperatorSet& change) { model.setOperator(change.node, forward ? change.after : change.before); },
        [&](const GraphChanged& change) {
            model.setHeader(change.graph, (forward ? change.after : change.before).get());
        },
        [&](const Reordered& change) {
            const NodeOrder& order = forward ? *change.after : *change.before;
            model.setOrder(order.nodes, order.sortIds);
        },
    };
    std::visit(apply, edit);
}

std::string_view kindOf(const Edit& edit)
{
    const Overloaded name{
        [](const NodeChanged& change) { return change.added ? "add_node" : "remove_node"; },
        [](const EdgeChanged& change) { return change.added ? "add_edge" : "remove_edge"; },
        [](const OperatorSet& change) {
            return std::array{"set_attribute", "rename", "set_tensors", "set_group"}.at(static_cast<int>(change.part));
        },
        [](const GraphChanged& change) {
            return !change.before ? "add_graph" : !change.after ? "remove_graph" : "set_graph_attribute";
        },
        [](const Reordered&) { return "sort"; },
    };
    return std::visit([&](const auto& change) -> std::string_view { return name(change); }, edit);
}

} // namespace passlens
