#include "gui/session/continuation.h"

#include "core/analysis/stages/swap_in_stages.h"
#include "core/graph/describe.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

QString fateOf(NodeId old, const Shown& from, const Shown& next, const Matching& matching, bool isNextStage)
{
    const QString name = nameOf(from.document->model, old);
    const QString stage = printable(next.document->title().toStdString());
    if (matching.absorbedBy[old] != none) {
        return Tr::tr("%1 has gone into %2.").arg(name, nameOf(next.document->model, matching.absorbedBy[old]));
    }
    return (isNextStage ? Tr::tr("%1 was removed by %2.") : Tr::tr("%1 is not in %2.")).arg(name, stage);
}

Scope carried(Scope scope, GraphId graph, const std::vector<NodeId>& successors)
{
    const auto carry = [&](std::vector<NodeId>& nodes) {
        std::ranges::transform(nodes, nodes.begin(), [&](NodeId old) { return successors[old]; });
        std::erase(nodes, none);
    };
    scope.graph = graph;
    scope.beside.clear();
    scope.epoch = 0;
    carry(scope.revealed);
    if (scope.nodes) {
        carry(*scope.nodes);
        scope.nodes = Elements(*scope.nodes).nodes();
    }
    return scope.nodes && scope.nodes->empty() ? scope.movedTo(graph) : scope;
}

void carryPicks(const Shown& from, const Matching& matching, Shown& next, Continuation& continuation)
{
    const Pipeline brought = next.pipeline;
    std::map<QString, Pipeline>& left = continuation.pipelinesLeft;
    if (from.continuation && from.continuation->pipeline == brought) {
        left = from.continuation->pipelinesLeft;
    }
    const auto list = next.pipeline.overrides.find(swapListOption);
    if (list == next.pipeline.overrides.end() || from.document == next.document) {
        return;
    }
    if (left.contains(next.document->path) && next.document->path != from.document->path) {
        next.pipeline = left.at(next.document->path);
        return;
    }
    const CarriedPicks picks = carrySwapList(list->second, from.document->model, next.document->model, matching);
    list->second = picks.list;
    std::erase_if(next.pipeline.passes,
                  [&](const std::string& pass) { return pass == swapSpacePassName && picks.list.empty(); });
    if (left.empty() || !picks.lost.isEmpty()) {
        left[from.document->path] = brought;
    }
    if (!picks.lost.isEmpty()) {
        continuation.notices += Tr::tr("These picks were lost on the way. %1").arg(joinSentences(picks.lost));
        continuation.notices +=
            Tr::tr("Going back to %1 brings them back.").arg(printable(from.document->title().toStdString()));
    }
}

std::map<NodeName, NodeName> renamesIn(const Matching& matching, const Model& was, const Model& is)
{
    std::map<NodeName, NodeName> renamed;
    for (NodeId old = 0; old < was.nodeLimit(); ++old) {
        const NodeId node = matching.newOf[old];
        if (node != none &&
            (was.op(old).name != is.op(node).name || matching.newGraphOf[was.node(old).graph] != is.node(node).graph)) {
            renamed.emplace(nodeNameOf(was, old), nodeNameOf(is, node));
        }
    }
    return renamed;
}

/// What was shown as removed may be back in `next`.
void findRemovedNodesAgain(const Comparison& shown, const Elements& selection,
                           const std::shared_ptr<const Document>& next, std::vector<NodeId>& successors)
{
    const Diff& diff = shown.diff;
    const bool isBase = diff.before == next;
    if (!isBase && (selection.nodes().empty() || selection.nodes().back() < diff.after->model.nodeLimit())) {
        return; // another matching is worth its time only for the selection
    }
    const Matching matching = isBase ? Matching() : matchNodes(diff.before->model, next->model);
    for (const NodeId node : diff.removed) {
        successors[shown.overlay->idOfOld[node]] = isBase ? node : matching.successorOf(node);
    }
}

} // namespace

void continueFrom(const Shown& from, const Elements& selection, Scope& scope, Shown& next)
{
    const Model& was = from.document->model;
    const bool isReplay = next.isReplay();
    const bool isNextStage = next.comparison && !isReplay && next.comparison->diff.before == from.document;
    const bool isStageBefore = from.comparesFiles() && from.comparison->diff.before == next.document;
    const Matching matching = isNextStage     ? next.comparison->diff.matching
                              : isStageBefore ? from.comparison->diff.matching.inverted(was)
                                              : matchNodes(was, next.document->model);

    Continuation continuation{std::vector(from.cursor->trace().start.nodeLimit(), none)};
    if (!isReplay) {
        carryPicks(from, matching, next, continuation);
    }
    continuation.pipeline = next.pipeline;
    continuation.renamed = renamesIn(matching, was, next.document->model);
    for (NodeId old = 0; old < was.nodeLimit(); ++old) {
        const NodeId heir = matching.successorOf(old);
        continuation.successors[old] =
            heir == none && isNextStage && next.showsOverlay() ? next.comparison->overlay->idOfOld[old] : heir;
    }
    if (from.showsOverlay()) {
        findRemovedNodesAgain(*from.comparison, selection, next.document, continuation.successors);
    }

    continuation.inPlace = continuation.successors;
    for (NodeId old = 0; isNextStage && next.showsOverlay() && old < was.nodeLimit(); ++old) {
        continuation.inPlace[old] = next.comparison->overlay->idOfOld[old];
    }

    constexpr int mostNotices = 3;
    std::vector<NodeId> selected;
    for (const NodeId old : selection.nodes()) {
        selected.push_back(continuation.successors[old]);
        if (old < was.nodeLimit() && matching.newOf[old] == none && continuation.notices.size() < mostNotices) {
            continuation.notices += fateOf(old, from, next, matching, isNextStage);
        }
    }
    std::erase(selected, none);
    const bool followsSelection = !selected.empty() && selected.front() < next.document->model.nodeLimit();
    const GraphId successor = scope.graph < was.graphCount() ? matching.newGraphOf[scope.graph] : none;
    const GraphId graph =
        followsSelection ? next.document->model.node(selected.front()).graph : std::max(rootGraph, successor);
    scope = graph == successor ? carried(scope, graph, continuation.inPlace) : scope.movedTo(graph);
    continuation.selection = Elements(std::move(selected));
    next.continuation = std::make_shared<const Continuation>(std::move(continuation));
}

} // namespace passlens
