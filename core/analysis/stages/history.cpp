#include "core/analysis/stages/history.h"

#include "core/analysis/diff/change_groups.h"
#include "core/analysis/diff/overlay.h"
#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

using Events = std::vector<HistoryEvent>;

/// Of a node that is on both sides.
Events eventsOf(const Diff& diff, int stage, NodeId node)
{
    const Model& was = diff.before->model;
    const Model& is = diff.after->model;
    const NodeId old = diff.matching.oldOf[node];
    Events events;
    std::vector<NodeId> others;
    std::ranges::copy_if(diff.removed, std::back_inserter(others),
                         [&](NodeId other) { return diff.matching.absorbedBy[other] == node; });
    if (!others.empty()) {
        events.push_back(
            {stage, "fused",
             (diff.matching.how[node] == MatchedBy::Folding ? Tr::tr("Folded with %1.") : Tr::tr("Fused with %1."))
                 .arg(namesOf(was, others)),
             node});
    }
    others.clear();
    std::ranges::copy_if(diff.added, std::back_inserter(others),
                         [&](NodeId other) { return diff.matching.splitFrom[other] == old; });
    if (!others.empty()) {
        events.push_back({stage, "split", Tr::tr("Split: %1 came from it.").arg(namesOf(is, others)), node});
    }

    QStringList details;
    if (const auto change = std::ranges::find(diff.changed, node, &NodeDifference::node);
        change != diff.changed.end()) {
        if (change->isRenamed) {
            events.push_back({stage, "renamed",
                              Tr::tr("Renamed from %1 to %2, matched %3.")
                                  .arg(nameOf(was, old), nameOf(is, node), describeMatch(diff.matching.how[node], is)),
                              node});
        }
        details += QStringList(change->isRetyped ? 1 : 0,
                               Tr::tr("type %1 → %2").arg(titleOf(was.op(old)), titleOf(is.op(node))));
        details += QStringList(change->isMoved ? 1 : 0,
                               Tr::tr("moved to graph %1").arg(printable(is.graph(is.node(node).graph).header.name)));
        std::ranges::transform(change->properties, std::back_inserter(details), [](const PropertyChange& one) {
            return nameOf(one) + u' ' + describeValues(one).left(60);
        });
    }
    for (const EdgeId id : diff.edgesAdded) {
        if (const Edge& edge = is.edge(id); edge.to.node == node) {
            details += edge.isControl()
                           ? Tr::tr("now waits for %1").arg(nameOf(is, edge.from))
                           : Tr::tr("input %1 now reads %2").arg(QString::number(edge.to.port), nameOf(is, edge.from));
        }
    }
    if (!details.isEmpty()) {
        events.push_back({stage, "changed", Tr::tr("Changed: %1.").arg(shortList(details, 3)), node});
    }
    return events;
}

/// Without a matching, a node's id means nothing in the next stage.
void requireCompared(const StageVisit& visit)
{
    if (visit.document && !visit.error.isEmpty()) {
        throw Error(visit.error);
    }
}

void addPast(const Timeline& timeline, int stage, NodeId node, const QStringList& hidden, const JobControl& control,
             Events& events)
{
    walkStages(timeline, stage, -1, hidden, control, [&](const StageVisit& visit) {
        requireCompared(visit);
        const NodeId old = visit.diff ? visit.diff->matching.oldOf[node] : visit.isFirst ? none : node;
        Events own = visit.diff && old != none ? eventsOf(*visit.diff, visit.index, node) : Events();
        if (old == none) {
            const NodeId origin = visit.diff ? visit.diff->matching.splitFrom[node] : none;
            const QString what = titleOf(visit.document->model.op(node)) + u' ' + nameOf(visit.document->model, node);
            own = {{visit.index, "born",
                    visit.isFirst ? Tr::tr("%1 is there from the first stage.").arg(what)
                    : origin == none
                        ? Tr::tr("%1 is added.").arg(what)
                        : Tr::tr("%1 is split off %2.").arg(what, nameOf(visit.diff->before->model, origin)),
                    node}};
        }
        events.insert(events.begin(), own.begin(), own.end());
        return (node = old) != none;
    });
}

void takeBackRenames(std::vector<Breakpoint>& breakpoints, const Diff& diff)
{
    for (Breakpoint& breakpoint : breakpoints) {
        const auto change = std::ranges::find(diff.changed, breakpoint.value, [&](const NodeDifference& one) {
            return diff.after->model.op(one.node).name;
        });
        if (breakpoint.kind == Breakpoint::Kind::Node && change != diff.changed.end()) {
            breakpoint.value = diff.before->model.op(change->old).name;
        }
    }
}

} // namespace

std::vector<HistoryEvent> historyOf(const Timeline& timeline, int stage, NodeId node, const QStringList& hidden,
                                    const JobControl& control)
{
    Events events;
    const double share = (stage + 1.0) / static_cast<double>(timeline.stages.size());
    addPast(timeline, stage, node, hidden, control.phase(0, share), events);
    walkStages(timeline, stage + 1, static_cast<int>(timeline.stages.size()), hidden, control.phase(share, 1),
               [&](const StageVisit& visit) {
                   requireCompared(visit);
                   if (!visit.diff) {
                       return true;
                   }
                   const bool survives = visit.diff->matching.newOf[node] != none;
                   node = visit.diff->matching.successorOf(node);
                   if (survives) {
                       std::ranges::move(eventsOf(*visit.diff, visit.index, node), std::back_inserter(events));
                   } else {
                       events.push_back(node == none
                                            ? HistoryEvent{visit.index, "removed", Tr::tr("Removed.")}
                                            : HistoryEvent{visit.index, "fused",
                                                           (visit.diff->matching.how[node] == MatchedBy::Folding
                                                                ? Tr::tr("Folded into %1.")
                                                                : Tr::tr("Fused into %1."))
                                                               .arg(nameOf(visit.document->model, node)),
                                                           node});
                   }
                   return node != none;
               });
    return events;
}

StageHit firstStageWhere(const Timeline& timeline, const std::function<bool(const Operator&)>& holds,
                         const JobControl& control)
{
    StageHit hit;
    walkStages(timeline, 0, static_cast<int>(timeline.stages.size()), {}, control, [&](const StageVisit& visit) {
        if (visit.diff || visit.isFirst) {
            const Model& model = visit.document->model;
            std::ranges::copy_if(allNodes(model), std::back_inserter(hit.nodes),
                                 [&](NodeId node) { return holds(model.op(node)); });
        }
        hit.stage = hit.nodes.empty() ? none : visit.index;
        return hit.nodes.empty();
    });
    return hit;
}

int nextStageStop(const Timeline& timeline, int stage, Direction direction, std::span<const Breakpoint> breakpoints,
                  const QStringList& hidden, const JobControl& control)
{
    const bool forward = direction == Direction::Forward;
    int found = none;
    std::vector<Breakpoint> watched(breakpoints.begin(), breakpoints.end());
    walkStages(timeline, stage + (forward ? 1 : 0), forward ? static_cast<int>(timeline.stages.size()) : -1, hidden,
               control, [&](const StageVisit& visit) {
                   if (visit.index == stage) { // a later rename is a stop itself, but this one lies on the way back
                       if (visit.diff) {
                           takeBackRenames(watched, *visit.diff);
                       }
                       return true;
                   }
                   bool stops = std::ranges::any_of(watched, [&](const Breakpoint& one) {
                       return one.isEnabled && one.kind == Breakpoint::Kind::Rule &&
                              one.value == timeline.stages[visit.index].name.toStdString();
                   });
                   if (!stops && visit.diff && !visit.diff->empty()) {
                       const std::shared_ptr<const Trace> trace = Overlay(*visit.diff).trace;
                       stops = nextStop(*trace, watched, findClosedCycle(*trace), 0, Direction::Forward).breakpoint !=
                               nullptr;
                   }
                   found = stops ? visit.index : none;
                   return !stops;
               });
    return found;
}

} // namespace passlens
