#include "core/trace/cursor.h"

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
        std::for_each(edits.rbegin(), edits.rend(),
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

Change Cursor::nodeChange(NodeId node) const
{
    const Node& before = m_trace->start.node(node);
    const Node& now = m_model.node(node);
    const Change change = changeOfPresence(before.present, now.present);
    return change == Change::Unchanged && before.op != now.op ? Change::Modified : change;
}

Change Cursor::edgeChange(EdgeId edge) const
{
    return changeOfPresence(m_trace->start.edge(edge).present, m_model.edge(edge).present);
}

} // namespace passlens
