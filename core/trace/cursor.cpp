#include "core/trace/cursor.h"

#include <ranges>

namespace passlens {
namespace {

Change changeOfPresence(bool atStart, bool now)
{
    if (atStart) {
        return now ? Change::Unchanged : Change::Removed;
    }
    return now ? Change::Added : Change::Absent;
}

} // namespace

Cursor::Cursor(std::shared_ptr<const Trace> trace) : m_trace(std::move(trace)), m_model(m_trace->start) {}

const Step* Cursor::currentStep() const
{
    return m_position == 0 ? nullptr : &m_trace->steps[m_position - 1];
}

void Cursor::seek(int position)
{
    position = std::clamp(position, 0, m_trace->stepCount());
    while (m_position < position) {
        for (const Edit& edit : m_trace->editsOf(m_trace->steps[m_position++])) {
            applyEdit(m_model, edit, Direction::Forward);
        }
    }
    while (m_position > position) {
        const std::span<const Edit> edits = m_trace->editsOf(m_trace->steps[--m_position]);
        std::ranges::for_each(std::views::reverse(edits),
                              [this](const Edit& edit) { applyEdit(m_model, edit, Direction::Backward); });
    }
}

int Cursor::passBoundary(Direction direction) const
{
    int before = 0;
    for (const PassRun& pass : m_trace->passes) {
        if (direction == Direction::Forward && pass.firstStep > m_position) {
            return pass.firstStep;
        }
        before = pass.firstStep < m_position ? pass.firstStep : before;
    }
    return direction == Direction::Forward ? m_trace->stepCount() : before;
}

int Cursor::itemBoundary(Direction direction) const
{
    if (direction == Direction::Backward) {
        return m_position == 0 ? 0 : m_trace->items[currentStep()->item].firstStep;
    }
    if (m_position == m_trace->stepCount()) {
        return m_position;
    }
    const Item& item = m_trace->items[m_trace->steps[m_position].item];
    return item.firstStep + item.stepCount;
}

Change Cursor::nodeChange(NodeId node, const Model& since) const
{
    const Node& before = since.node(node);
    const Node& now = m_model.node(node);
    const Change change = changeOfPresence(before.present, now.present);
    const auto content = [](const Operator& op) {
        return std::tie(op.name, op.type, op.attributes, op.fields, op.inputs, op.outputs, op.subgraphs,
                        op.wasElsewhere);
    };
    return change == Change::Unchanged && before.op != now.op && content(*before.op) != content(*now.op)
               ? Change::Modified
               : change;
}

Change Cursor::edgeChange(EdgeId edge, const Model& since) const
{
    return changeOfPresence(since.edge(edge).present, m_model.edge(edge).present);
}

} // namespace passlens
