#include "core/trace/rewriter.h"

#include "core/graph/queries.h"

#include <numeric>

namespace passlens {

Rewriter::Rewriter(Model model, JobControl control) : m_model(std::move(model)), m_control(std::move(control)) {}

void Rewriter::beginPass(std::string name)
{
    m_nextItem = QString::fromStdString(name);
    m_trace.passes.push_back({std::move(name), static_cast<int>(m_trace.items.size()), 0, m_trace.stepCount()});
}

void Rewriter::beginItem(QString title)
{
    m_nextItem = std::move(title);
}

void Rewriter::step(std::string rule, QString text, std::vector<NodeId> nodes)
{
    m_control.checkpoint();
    if (m_nextItem) {
        m_trace.items.push_back(
            {std::move(*m_nextItem), static_cast<int>(m_trace.passes.size()) - 1, m_trace.stepCount()});
        ++m_trace.passes.back().itemCount;
        m_nextItem.reset();
    }
    ++m_trace.items.back().stepCount;
    const int firstEdit = m_trace.steps.empty() ? 0 : m_trace.steps.back().firstEdit + m_trace.steps.back().editCount;
    m_trace.steps.push_back({std::move(rule), std::move(text), std::move(nodes),
                             static_cast<int>(m_trace.items.size()) - 1, firstEdit,
                             static_cast<int>(m_trace.edits.size()) - firstEdit});
}

void Rewriter::refuse(const std::string& rule, QString text, std::vector<NodeId> nodes)
{
    m_trace.errorRule = rule;
    step(rule, std::move(text), std::move(nodes));
    throw Refused();
}

void Rewriter::report(std::string id, Finding::Severity severity, QString text, std::vector<NodeId> nodes)
{
    m_trace.findings.push_back({std::move(id), severity, std::move(text), std::move(nodes), m_trace.stepCount()});
}

void Rewriter::setResult(std::string key, Value value)
{
    m_trace.result.set(std::move(key), std::move(value));
}

NodeId Rewriter::insertNode(NodeId after, Operator op)
{
    const Node& anchor = m_model.node(after);
    const NodeId node =
        m_model.createNode(anchor.graph, std::make_shared<const Operator>(std::move(op)), anchor.sortId);
    record(NodeAdded{node, after});
    return node;
}

EdgeId Rewriter::addEdge(Endpoint from, Endpoint to)
{
    const EdgeId edge = m_model.createEdge(from, to);
    record(EdgeChanged{edge, m_model.newestSlots(edge), true});
    return edge;
}

EdgeId Rewriter::addControlEdge(NodeId from, NodeId to)
{
    return addEdge({from, controlPort}, {to, controlPort});
}

void Rewriter::removeEdge(EdgeId edge)
{
    record(EdgeChanged{edge, m_model.slotsOf(edge), false});
}

void Rewriter::setAttribute(NodeId node, const std::string& key, Value value)
{
    const OperatorPtr& before = m_model.node(node).op;
    if (const Value* old = before->attributes.find(key); old && *old == value) {
        return;
    }
    auto after = std::make_shared<Operator>(*before);
    after->attributes.set(key, std::move(value));
    record(AttributeSet{node, key, before, std::move(after)});
}

void Rewriter::reorder(std::vector<NodeId> order)
{
    auto before = std::make_shared<NodeOrder>(NodeOrder{allNodes(m_model)});
    for (const NodeId node : before->nodes) {
        before->sortIds.push_back(m_model.node(node).sortId);
    }
    auto after = std::make_shared<NodeOrder>(NodeOrder{std::move(order)});
    after->sortIds.resize(after->nodes.size());
    std::iota(after->sortIds.begin(), after->sortIds.end(), 0);
    record(Reordered{std::move(before), std::move(after)});
}

Trace Rewriter::finish() &&
{
    std::for_each(m_trace.edits.rbegin(), m_trace.edits.rend(),
                  [this](const Edit& edit) { applyEdit(m_model, edit, Direction::Backward); });
    m_trace.start = std::move(m_model);
    return std::move(m_trace);
}

void Rewriter::record(Edit edit)
{
    applyEdit(m_model, edit, Direction::Forward);
    m_trace.edits.push_back(std::move(edit));
}

} // namespace passlens
