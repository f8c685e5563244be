#pragma once

#include "core/trace/trace.h"

namespace passlens {

/// How a node or an edge at the cursor differs from an earlier state.
enum class Change : std::uint8_t { Absent, Unchanged, Added, Modified, Removed };

/// A place in a trace, with the graph as it is there. Moving costs only the edits passed over.
class Cursor {
public:
    explicit Cursor(std::shared_ptr<const Trace> trace);

    const Trace& trace() const { return *m_trace; }
    const std::shared_ptr<const Trace>& sharedTrace() const { return m_trace; }
    const Model& model() const { return m_model; }

    /// How many steps have been applied.
    int position() const { return m_position; }
    /// The step applied last; null at the start.
    const Step* currentStep() const;
    /// A position outside the trace means its nearer end.
    void seek(int position);
    /// The nearest position in that direction where a pass begins or the trace ends.
    int passBoundary(Direction direction) const;
    /// The same for items.
    int itemBoundary(Direction direction) const;

    int epoch() const { return m_trace->epochAt(m_position); }
    /// The start of the epoch, which changes are marked against.
    const Model& baseline() const { return m_trace->startOf(epoch()); }
    Change nodeChange(NodeId node) const { return nodeChange(node, baseline()); }
    Change edgeChange(EdgeId edge) const { return edgeChange(edge, baseline()); }
    Change nodeChange(NodeId node, const Model& since) const;
    Change edgeChange(EdgeId edge, const Model& since) const;

private:
    std::shared_ptr<const Trace> m_trace;
    Model m_model;
    int m_position = 0;
};

} // namespace passlens
