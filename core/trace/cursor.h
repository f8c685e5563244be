#pragma once

#include "core/trace/trace.h"

namespace passlens {

/// How a node or an edge at the cursor differs from the start of the run.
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

    Change nodeChange(NodeId node) const;
    Change edgeChange(EdgeId edge) const;

private:
    std::shared_ptr<const Trace> m_trace;
    Model m_model;
    int m_position = 0;
};

} // namespace passlens
