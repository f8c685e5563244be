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
            std::ranges::count(change.properties, PropertyChange::Place::Node, &PropertyChange::place) > 0;
        using Part = OperatorSet::Part;
        undo.setOperator(change.node,
                         change.isRenamed || change.isRetyped ? Part::NameAndType
                         : setsAttribute                      ? Part::Attribute
                                                              : Part::Tensors,
                         was.op(change.old));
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
