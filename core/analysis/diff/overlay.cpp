#include "core/analysis/diff/overlay.h"

#include "core/analysis/diff/change_groups.h"
#include "core/graph/queries.h"
#include "core/support/overloaded.h"
#include "core/trace/rewriter.h"

namespace passlens {
namespace {

/// `end` is the model after the trace's one step.
Trace reversed(Trace trace, Model end)
{
    const Overloaded invert{
        [](NodeChanged& change) { change.added = !change.added; },
        [](EdgeChanged& change) { change.added = !change.added; },
        [](auto& change) { std::swap(change.before, change.after); },
    };
    std::ranges::reverse(trace.edits);
    for (Edit& edit : trace.edits) {
        std::visit(invert, edit);
    }
    trace.start = std::move(end);
    return trace;
}

void revert(Attributes& attributes, const Attributes& old, const std::string& key)
{
    const Value* value = old.find(key);
    value ? attributes.set(key, *value) : attributes.remove(key);
}

TensorDescPtr reverted(const TensorDescPtr& now, const TensorDesc& old, const std::string& key)
{
    TensorDesc desc = now ? *now : TensorDesc();
    desc.dataType = key == "dtype" ? old.dataType : desc.dataType;
    desc.shape = key == "shape" ? old.shape : desc.shape;
    desc.format = key == "format" ? old.format : desc.format;
    desc.label = key == "memory" ? old.label : desc.label;
    revert(desc.attributes, old.attributes, key);
    revert(desc.fields, old.fields, key);
    return std::make_shared<const TensorDesc>(std::move(desc));
}

/// Takes back only what the diff lists. What is hidden, or lost in an encoding, must not look like a change.
Operator reverted(const Operator& now, const Operator& old, const NodeDifference& difference)
{
    Operator op = old;
    op.attributes = now.attributes;
    op.fields = now.fields;
    op.subgraphs = now.subgraphs;
    op.wasElsewhere = difference.isMoved;
    for (int port = 0; port < std::ssize(op.inputs); ++port) {
        op.inputs[port].desc = now.input(port).desc;
    }
    for (int port = 0; port < std::ssize(op.outputs); ++port) {
        op.outputs[port].desc = now.output(port).desc;
    }
    for (const PropertyChange& change : difference.properties) {
        const bool isInput = change.place == PropertyChange::Place::Input;
        if (change.place == PropertyChange::Place::Node) {
            revert(op.attributes, old.attributes, change.key);
            revert(op.fields, old.fields, change.key);
            op.subgraphs = change.key == "subgraphs" ? old.subgraphs : op.subgraphs;
        } else if (std::vector<Port>& ports = isInput ? op.inputs : op.outputs; change.port < std::ssize(ports)) {
            const TensorDescPtr& was = (isInput ? old.inputs : old.outputs)[change.port].desc;
            ports[change.port].desc = was ? reverted(ports[change.port].desc, *was, change.key) : nullptr;
        }
    }
    return op;
}

} // namespace

Overlay::Overlay(const Diff& diff) : idOfOld(diff.matching.newOf)
{
    const Model& was = diff.before->model;
    Rewriter undo(diff.after->model);
    undo.beginPass(diff.after->title().toStdString());
    for (const EdgeId edge : diff.edgesAdded) {
        undo.removeEdge(edge);
    }
    for (const NodeId node : joined(diff.added, diff.junctionsAdded)) {
        undo.removeNode(node);
    }
    std::vector<GraphId> graphOf = diff.matching.newGraphOf;
    for (const NodeId old : joined(diff.removed, diff.junctionsRemoved)) {
        GraphId& graph = graphOf[was.node(old).graph];
        graph = graph == none ? undo.addGraph(was.graph(was.node(old).graph).header) : graph;
        idOfOld[old] = undo.appendNode(graph, was.op(old));
    }
    for (const EdgeId id : diff.edgesRemoved) {
        const Edge& edge = was.edge(id);
        removedEdges.push_back(
            undo.addEdge({idOfOld[edge.from.node], edge.from.port}, {idOfOld[edge.to.node], edge.to.port}));
    }
    for (const NodeDifference& change : diff.changed) {
        const bool setsAttribute =
            std::ranges::contains(change.properties, PropertyChange::Place::Node, &PropertyChange::place);
        using Part = OperatorSet::Part;
        undo.setOperator(change.node,
                         change.isRenamed || change.isRetyped ? Part::NameAndType
                         : setsAttribute                      ? Part::Attribute
                                                              : Part::Tensors,
                         reverted(diff.after->model.op(change.node), was.op(change.old), change));
    }
    for (const auto& [graph, change] : diff.graphs) {
        if (!change.after ||
            diff.after->model.graph(graph).header.attributes.find(change.key)) { // not the graph's name
            undo.setGraphAttribute(graph, change.key, change.before);
        }
    }
    undo.step(diff.after->stage.toStdString(), summarise(diff));
    Model first = undo.model();
    trace = std::make_shared<const Trace>(reversed(std::move(undo).finish(), std::move(first)));
}

Cursor Overlay::cursorAtEnd() const
{
    Cursor cursor(trace);
    cursor.seek(1);
    return cursor;
}

} // namespace passlens
