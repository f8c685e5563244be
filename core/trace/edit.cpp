#include "core/trace/edit.h"

#include "core/support/overloaded.h"

namespace passlens {

void applyEdit(Model& model, const Edit& edit, Direction direction)
{
    const bool forward = direction == Direction::Forward;
    std::visit(
        Overloaded{
            [&](const NodeAdded& change) {
                forward ? model.attachNode(change.node, change.after) : model.detachNode(change.node);
            },
            [&](const EdgeChanged& change) {
                change.added == forward ? model.attachEdge(change.edge, change.place)
                                        : model.detachEdge(change.edge, change.place);
            },
            [&](const AttributeSet& change) { model.setOperator(change.node, forward ? change.after : change.before); },
            [&](const Reordered& change) {
                const NodeOrder& order = forward ? *change.after : *change.before;
                model.setOrder(order.nodes, order.sortIds);
            },
        },
        edit);
}

} // namespace passlens
