#pragma once

#include "core/support/job_control.h"
#include "core/trace/trace.h"

namespace passlens {

/// The only way for a pass to change a graph, so that no edit escapes the record.
class Rewriter {
public:
    /// Thrown by refuse(), and caught by whoever runs the pass.
    class Refused : public std::exception {};

    explicit Rewriter(Model model, JobControl control = {});

    const Model& model() const { return m_model; }

    void beginPass(std::string name);
    /// The steps from here on belong to a new item. An item that gets no step is dropped.
    void beginItem(QString title);
    /// Ends a step. It takes all edits made since the step before.
    void step(std::string rule, QString text, std::vector<NodeId> nodes = {});
    /// Ends the run with a last step that says why. As in the compiler, nothing is rolled back.
    [[noreturn]] void refuse(const std::string& rule, QString text, std::vector<NodeId> nodes = {});
    /// Attaches a finding to the step that will end next.
    void report(std::string id, Finding::Severity severity, QString text, std::vector<NodeId> nodes);
    void setResult(std::string key, Value value);

    /// The new node follows `after` in its graph's list and copies its id (G6).
    NodeId insertNode(NodeId after, Operator op);
    EdgeId addEdge(Endpoint from, Endpoint to);
    EdgeId addControlEdge(NodeId from, NodeId to);
    void removeEdge(EdgeId edge);
    /// Does nothing if the attribute has that value already.
    void setAttribute(NodeId node, const std::string& key, Value value);
    /// Puts all nodes into `order` and numbers them from 0.
    void reorder(std::vector<NodeId> order);

    Trace finish() &&;

private:
    void record(Edit edit);

    Model m_model;
    JobControl m_control;
    Trace m_trace;
    std::optional<QString> m_nextItem;
};

} // namespace passlens
