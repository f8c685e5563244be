#include "core/trace/origin.h"

#include "core/support/overloaded.h"

namespace passlens {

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
