#include "core/trace/rewriter.h"

#include "core/graph/queries.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <numeric>
#include <ranges>

namespace passlens {

Rewriter::Rewriter(Model model, JobControl control) : m_model(std::move(model)), m_control(std::move(control)) {}

void Rewriter::beginPass(std::string name)
{
    if (std::exchange(m_isRebuilding, false) && m_trace.laterEpochs.back().firstPosition < nextStep()) {
        m_trace.laterEpochs.push_back({nextStep()});
    }
    while (!m_openNotes.empty()) {
        clearNotes(QString(m_openNotes.begin()->first));
    }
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

void Rewriter::refuse(const std::string& rule, const OptionError& error, std::vector<NodeId> nodes)
{
    m_trace.optionError = error;
    const QString advice = error.corrected && !error.corrected->empty()
                               ? u' ' + Tr::tr("Did you mean \"%1\"?").arg(printable(error.corrected->substr(0, 200)))
                               : QString();
    refuse(rule, error.message() + advice, std::move(nodes));
}

void Rewriter::beginRebuilding()
{
    m_trace.laterEpochs.push_back({nextStep()});
    m_isRebuilding = true;
}

void Rewriter::note(const QString& table, const QString& key, QString value, NodeId node)
{
    QHash<QString, std::size_t>& open = m_openNotes[table];
    if (const auto old = open.constFind(key); old != open.cend()) {
        m_trace.notes[*old].end = nextStep();
        open.erase(old);
    }
    if (!value.isEmpty()) {
        open.insert(key, m_trace.notes.size());
        m_trace.notes.push_back({table, key, std::move(value), node, nextStep()});
    }
}

void Rewriter::clearNotes(const QString& table)
{
    for (const std::size_t index : std::as_const(m_openNotes[table])) {
        m_trace.notes[index].end = nextStep();
    }
    m_openNotes.erase(table);
}

void Rewriter::addListing(Listing listing)
{
    m_trace.listings.push_back(std::move(listing));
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
    return insertNode(m_model.node(after).graph, after, std::move(op), m_model.node(after).sortId);
}

NodeId Rewriter::insertNode(GraphId graph, NodeId after, Operator op, std::int64_t sortId)
{
    const NodeId node = m_model.createNode(graph, std::make_shared<const Operator>(std::move(op)), sortId);
    record(NodeChanged{node, after, true});
    return node;
}

NodeId Rewriter::appendNode(GraphId graph, Operator op)
{
    const NodeId last = m_model.graph(graph).last;
    return insertNode(graph, last, std::move(op), last == none ? 0 : m_model.node(last).sortId + 1);
}

void Rewriter::removeNode(NodeId node)
{
    for (const EdgeList* edges : {&m_model.node(node).out, &m_model.node(node).in}) {
        while (!edges->empty()) {
            removeEdge(edges->back());
        }
    }
    record(NodeChanged{node, m_model.node(node).previous, false});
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
    record(OperatorSet{node, OperatorSet::Part::Attribute, key, before, std::move(after)});
}

void Rewriter::setGroup(NodeId node, const std::string& group)
{
    if (m_model.op(node).group != group) {
        Operator op = m_model.op(node);
        op.group = group;
        setOperator(node, OperatorSet::Part::Group, std::move(op));
    }
}

void Rewriter::setOperator(NodeId node, OperatorSet::Part part, Operator op)
{
    if (op != m_model.op(node)) {
        record(OperatorSet{node, part, {}, m_model.node(node).op, std::make_shared<const Operator>(std::move(op))});
    }
}

GraphId Rewriter::addGraph(Header header)
{
    const GraphId graph = m_model.addGraph(header);
    record(GraphChanged{graph, {}, nullptr, std::make_shared<const Header>(std::move(header))});
    return graph;
}

void Rewriter::removeGraph(GraphId graph)
{
    while (m_model.graph(graph).last != none) {
        removeNode(m_model.graph(graph).last);
    }
    record(GraphChanged{graph, {}, std::make_shared<const Header>(m_model.graph(graph).header), nullptr});
}

void Rewriter::setGraphAttribute(GraphId graph, const std::string& key, std::optional<Value> value)
{
    const auto before = std::make_shared<const Header>(m_model.graph(graph).header);
    const auto after = std::make_shared<Header>(*before);
    value ? after->attributes.set(key, std::move(*value)) : after->attributes.remove(key);
    record(GraphChanged{graph, key, before, after});
}

void Rewriter::reorder(std::vector<NodeId> order)
{
    auto before = std::make_shared<NodeOrder>(NodeOrder{allNodes(m_model)});
    for (const NodeId node : before->nodes) {
        before->sortIds.push_back(m_model.node(node).sortId);
    }
    auto after = std::make_shared<NodeOrder>(NodeOrder{std::move(order)});
    after->sortIds.resize(after->nodes.size());
    std::ranges::iota(after->sortIds, 0);
    record(Reordered{std::move(before), std::move(after)});
}

Trace Rewriter::finish() &&
{
    std::size_t applied = m_trace.edits.size();
    const auto rewindTo = [&](int position) {
        const std::size_t target = position < m_trace.stepCount() ? m_trace.steps[position].firstEdit : applied;
        while (applied > target) {
            applyEdit(m_model, m_trace.edits[--applied], Direction::Backward);
        }
    };
    std::ranges::for_each(std::views::reverse(m_trace.laterEpochs), [&](Epoch& epoch) {
        rewindTo(epoch.firstPosition);
        epoch.start = m_model;
    });
    rewindTo(0);
    m_trace.start = std::move(m_model);
    return std::move(m_trace);
}

void Rewriter::record(Edit edit)
{
    applyEdit(m_model, edit, Direction::Forward);
    m_trace.edits.push_back(std::move(edit));
}

} // namespace passlens
