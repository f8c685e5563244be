#pragma once

#include "core/support/job_control.h"
#include "core/trace/trace.h"

#include <QHash>

#include <map>

namespace passlens {

/// The only way for a pass to change a graph, so that no edit escapes the record.
class Rewriter {
public:
    /// Thrown by refuse(), and caught by whoever runs the pass.
    class Refused : public std::exception {};

    explicit Rewriter(Model model, JobControl control = {});

    const Model& model() const { return m_model; }
    const JobControl& control() const { return m_control; }

    void beginPass(std::string name);
    /// The steps from here on belong to a new item. An item that gets no step is dropped.
    void beginItem(QString title);
    /// Ends a step. It takes all edits made since the step before.
    void step(std::string rule, QString text, std::vector<NodeId> nodes = {});
    /// The step just ended has torn the graph down, and the rest of the pass builds another. See Epoch.
    void beginRebuilding();
    /// Ends the run with a last step that says why. As in the compiler, nothing is rolled back.
    [[noreturn]] void refuse(const std::string& rule, QString text, std::vector<NodeId> nodes = {});
    [[noreturn]] void refuse(const std::string& rule, const OptionError& error, std::vector<NodeId> nodes = {});
    void setResult(std::string key, Value value);

    // These take effect with the step that will end next.
    void report(std::string id, Finding::Severity severity, QString text, std::vector<NodeId> nodes);
    /// Sets a row of the pass's working state. An empty value removes it.
    void note(const QString& table, const QString& key, QString value, NodeId node = none);
    void clearNotes(const QString& table);
    int nextStep() const { return m_trace.stepCount(); }
    void addListing(Listing listing);

    /// The new node follows `after` in its graph's list and copies its id (G6).
    NodeId insertNode(NodeId after, Operator op);
    /// With `after` = none the node goes first.
    NodeId insertNode(GraphId graph, NodeId after, Operator op, std::int64_t sortId);
    NodeId appendNode(GraphId graph, Operator op);
    /// With its edges.
    void removeNode(NodeId node);
    EdgeId addEdge(Endpoint from, Endpoint to);
    EdgeId addControlEdge(NodeId from, NodeId to);
    void removeEdge(EdgeId edge);
    /// These do nothing if the node is like that already.
    void setAttribute(NodeId node, const std::string& key, Value value);
    void setGroup(NodeId node, const std::string& group);
    void setOperator(NodeId node, OperatorSet::Part part, Operator op);

    GraphId addGraph(Header header);
    /// With its nodes.
    void removeGraph(GraphId graph);
    /// Without a value, it is removed.
    void setGraphAttribute(GraphId graph, const std::string& key, std::optional<Value> value);
    /// Puts all nodes into `order` and numbers them from 0.
    void reorder(std::vector<NodeId> order);

    Trace finish() &&;

private:
    void record(Edit edit);

    Model m_model;
    JobControl m_control;
    Trace m_trace;
    std::optional<QString> m_nextItem;
    /// For each table and key, the index of the note that holds now.
    std::map<QString, QHash<QString, std::size_t>> m_openNotes;
    bool m_isRebuilding = false;
};

} // namespace passlens
