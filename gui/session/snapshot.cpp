#include "gui/session/snapshot.h"

#include "core/support/text.h"
#include "gui/session/appearance.h"
#include "gui/session/navigator.h"
#include "gui/session/notes.h"
#include "gui/session/planning.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"

#include <QFileInfo>

#include <ranges>
#include <unordered_set>

namespace passlens {
namespace {

/// A selected group can have tens of thousands of nodes, and the file should stay small.
constexpr std::size_t mostSelected = 200;

std::vector<std::string> namesOf(const Model& model, std::span<const NodeId> nodes)
{
    return nodes | std::views::transform([&](NodeId node) { return model.op(node).name; }) |
           std::ranges::to<std::vector<std::string>>();
}

std::vector<NodeId> nodesNamed(const Model& model, GraphId graph, const std::vector<std::string>& names)
{
    const std::unordered_set<std::string_view> wanted(names.begin(), names.end());
    std::vector<NodeId> nodes;
    for (NodeId node = 0; !wanted.empty() && node < model.nodeLimit(); ++node) {
        if (model.node(node).graph == graph && wanted.contains(model.op(node).name)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

Workspace::View viewOf(const Session& session)
{
    const Model& model = session.model();
    const VisibleGraph& visible = session.scene()->visible();
    const Scope& scope = visible.scope;
    const std::vector<NodeId>& selected = session.selection().nodes();
    const Viewpoint viewpoint = session.navigator().viewpointOf(none);
    return {scope.graph == rootGraph ? std::nullopt : std::optional(model.graph(scope.graph).header.name),
            selected.size() <= mostSelected ? namesOf(model, selected) : std::vector<std::string>(),
            namesOf(model, scope.nodes.value_or(std::vector<NodeId>())),
            scope.presentation.foldBy ? foldKeys.at(static_cast<int>(*scope.presentation.foldBy)) : "",
            visible.folds ? std::optional(visible.openFolds) : std::nullopt,
            scope.presentation.hidesConstants,
            scope.presentation.hidesControlEdges,
            scope.presentation.isSideways,
            session.appearance().isSideBySide(),
            colourKeys.at(static_cast<int>(session.appearance().colouring().mode())),
            viewpoint.anchor == none ? std::nullopt : std::optional(model.op(viewpoint.anchor).name),
            viewpoint.offset,
            viewpoint.scale};
}

void restoreView(Session& session, const Workspace::View& view)
{
    const Model& model = session.model();
    Scope scope{.graph = view.graph ? std::max(rootGraph, model.findGraph(*view.graph)) : rootGraph,
                .epoch = session.cursor().epoch(),
                .presentation = {view.foldBy.empty() ? std::nullopt
                                                     : std::optional(enumeratorFor<FoldBy>(foldKeys, view.foldBy)),
                                 view.hidesConstants, view.hidesControlEdges, view.isSideways},
                .openFolds = view.openFolds};
    if (std::vector<NodeId> nodes = nodesNamed(model, scope.graph, view.isolated); !nodes.empty()) {
        scope.nodes = std::move(nodes);
        scope.isIsolated = true;
    }
    const std::vector<NodeId> anchors =
        view.anchor ? nodesNamed(model, scope.graph, {*view.anchor}) : std::vector<NodeId>();
    session.appearance().setSideBySide(view.isSideBySide);
    session.appearance().colourBy(enumeratorFor<ColourBy>(colourKeys, view.colourBy));
    session.select(Elements(nodesNamed(model, scope.graph, view.selection)));
    session.navigator().visit(std::move(scope),
                              Viewpoint{anchors.empty() ? none : anchors.front(), view.offset, view.zoom});
}

} // namespace

Work workIn(const Session& session)
{
    return {session.pipeline(), session.breakpoints(), session.notes().all()};
}

Workspace snapshotOf(const Session& session)
{
    const auto absolute = [](const QString& path) {
        return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    };
    const Stages& stages = session.stages();
    const Planning::Goal& goal = session.planning().goal();
    const bool comparesFiles = session.shown().comparesFiles() && (!stages.isOpen() || !stages.pinnedBase().isEmpty());
    Workspace workspace{.file = absolute(session.document().path),
                        .folder = stages.isOpen() ? absolute(stages.folder().path) : QString(),
                        .comparedWith = comparesFiles ? absolute(session.comparison()->diff.before->path) : QString(),
                        .work = workIn(session),
                        .step = session.cursor().position(),
                        .view = viewOf(session),
                        .budget = goal.budget,
                        .deviceBytes = goal.deviceBytes,
                        .bytesPerSecond = goal.bytesPerSecond};
    std::ranges::transform(session.hiddenAttributes(), std::back_inserter(workspace.hiddenAttributes),
                           &QString::toStdString);
    return workspace;
}

void restoreSnapshot(Session& session, const Workspace& workspace)
{
    const auto size = [](std::optional<std::int64_t> bytes) {
        return bytes >= 0 && bytes < std::int64_t{1} << 59 ? bytes : std::nullopt;
    };
    session.setBreakpoints(workspace.work.breakpoints);
    session.notes().setAll(workspace.work.notes);
    session.planning().setGoal({size(workspace.budget), size(workspace.deviceBytes),
                                std::clamp(workspace.bytesPerSecond.value_or(defaultBytesPerSecond), 1e8, 1e13)});
    session.seek(session.showsOverlay() ? 1 : workspace.step);
    restoreView(session, workspace.view);
}

} // namespace passlens
