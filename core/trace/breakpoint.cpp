#include "core/trace/breakpoint.h"

#include "core/graph/sorting.h"
#include "core/support/overloaded.h"

#include <numeric>

namespace passlens {
namespace {

/// A cursor that moves by edits.
class EditCursor {
public:
    explicit EditCursor(const Trace& trace) : m_trace(trace), m_model(trace.start) {}

    bool hasCycleAfter(int edits)
    {
        for (; m_applied < edits; ++m_applied) {
            applyEdit(m_model, m_trace.edits[m_applied], Direction::Forward);
        }
        while (m_applied > edits) {
            applyEdit(m_model, m_trace.edits[--m_applied], Direction::Backward);
        }
        return !sortLikeGe(m_model, {}).cycle.empty();
    }

private:
    const Trace& m_trace;
    Model m_model;
    int m_applied = 0;
};

bool concernsNode(const Trace& trace, const Step& step, std::string Operator::* property, const std::string& wanted)
{
    const auto matches = [&](NodeId node) { return trace.start.op(node).*property == wanted; };
    const Overloaded touches{
        [&](const NodeChanged& change) { return matches(change.node); },
        [&](const EdgeChanged& change) {
            return matches(trace.start.edge(change.edge).from.node) || matches(trace.start.edge(change.edge).to.node);
        },
        [&](const OperatorSet& change) { return matches(change.node) || (*change.after).*property == wanted; },
        [](const auto&) { return false; },
    };
    return std::ranges::any_of(step.nodes, matches) ||
           std::ranges::any_of(trace.editsOf(step), [&](const Edit& edit) { return std::visit(touches, edit); });
}

bool meets(const Trace& trace, int index, const Breakpoint& breakpoint, ClosedCycle cycle)
{
    const Step& step = trace.steps[index];
    switch (breakpoint.kind) {
    case Breakpoint::Kind::Node:
        return concernsNode(trace, step, &Operator::name, breakpoint.value);
    case Breakpoint::Kind::Type:
        return concernsNode(trace, step, &Operator::type, breakpoint.value);
    case Breakpoint::Kind::Rule:
        return step.rule == breakpoint.value ||
               std::ranges::contains(trace.findingsOf(index, index + 1), breakpoint.value, &Finding::id);
    case Breakpoint::Kind::Edit:
        return std::ranges::any_of(trace.editsOf(step),
                                   [&](const Edit& edit) { return kindOf(edit) == breakpoint.value; });
    case Breakpoint::Kind::Invalid:
        break;
    }
    return index == cycle.step || (!trace.errorRule.empty() && index == trace.stepCount() - 1);
}

} // namespace

ClosedCycle findClosedCycle(const Trace& trace)
{
    if (trace.edits.empty()) {
        return {};
    }
    EditCursor cursor(trace);
    int acyclic = 0;
    for (std::size_t pass = 1; pass <= trace.passes.size(); ++pass) {
        const bool isLast = pass == trace.passes.size() || trace.passes[pass].firstStep == trace.stepCount();
        int cyclic =
            isLast ? static_cast<int>(trace.edits.size()) : trace.steps[trace.passes[pass].firstStep].firstEdit;
        if (!cursor.hasCycleAfter(cyclic)) {
            acyclic = cyclic;
            continue;
        }
        if (cursor.hasCycleAfter(acyclic)) {
            return {}; // the file has it already
        }
        while (cyclic - acyclic > 1) {
            const int middle = std::midpoint(acyclic, cyclic);
            (cursor.hasCycleAfter(middle) ? cyclic : acyclic) = middle;
        }
        const auto step =
            std::ranges::upper_bound(trace.steps, acyclic, {}, &Step::firstEdit) - trace.steps.begin() - 1;
        const auto* edge = std::get_if<EdgeChanged>(&trace.edits[acyclic]);
        return {static_cast<int>(step), edge ? edge->edge : none};
    }
    return {};
}

Stop nextStop(const Trace& trace, std::span<const Breakpoint> breakpoints, ClosedCycle cycle, int position,
              Direction direction)
{
    const int stride = direction == Direction::Forward ? 1 : -1;
    for (position += stride; position > 0 && position <= trace.stepCount(); position += stride) {
        for (const Breakpoint& breakpoint : breakpoints) {
            if (breakpoint.isEnabled && meets(trace, position - 1, breakpoint, cycle)) {
                return {position, &breakpoint};
            }
        }
    }
    return {std::clamp(position, 0, trace.stepCount())};
}

} // namespace passlens
