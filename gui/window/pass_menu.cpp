#include "gui/window/pass_menu.h"

#include "core/graph/operator_types.h"
#include "core/passes/ready_pipelines.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/panels/origin_action.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "gui/session/unknown_marks.h"
#include "gui/widgets/plain_text.h"
#include "gui/window/batch_dialog.h"

#include <QMenu>

namespace passlens {
namespace {

QString obstacleTo(ReadyPipeline::Purpose purpose, const Session& session)
{
    return readyPipelines(session.document().model).at(static_cast<std::size_t>(purpose)).obstacle;
}

void disableIf(QAction& action, const QString& obstacle)
{
    action.setEnabled(obstacle.isEmpty());
    action.setToolTip(plainToolTip(obstacle));
}

} // namespace

void addWhatIfActions(QMenu& menu, Session& session, QWidget& window)
{
    const Model& original = session.document().model;
    const std::vector<NodeId> nodes = session.selection().nodes();
    if (nodes.empty()) {
        return;
    }
    menu.setToolTipsVisible(true);
    std::vector<NodeId> inputs = graphInputs(original);
    std::erase_if(inputs, [&](NodeId node) { return !session.selection().hasNode(node); });
    QAction* batch = menu.addAction(Tr::tr("&Batch…"), &window, [&session, &window, inputs] {
        (new BatchDialog(session, inputs, &window))->open();
    });
    disableIf(*batch, inputs.empty() ? Tr::tr("Select the Data nodes whose shapes vary.")
                                     : obstacleTo(ReadyPipeline::Purpose::Batching, session));

    const bool areMarked = areMarkedUnknown(session, nodes);
    QAction* mark = menu.addAction(Tr::tr("Mark as &Unknown Shape"), &session,
                                   [&session, nodes, areMarked] { markUnknown(session, nodes, !areMarked); });
    mark->setCheckable(true);
    mark->setChecked(areMarked);
    const bool isMadeByPass = nodes.back() >= original.nodeLimit() && !session.pipeline().has(clonePassName);
    disableIf(*mark, isMadeByPass ? Tr::tr("A pass made this node.")
                                  : obstacleTo(ReadyPipeline::Purpose::Partitioning, session));
}

void addDebugActions(QMenu& menu, Session& session)
{
    const Elements& selection = session.selection();
    if (selection.nodes().size() + selection.edges().size() != 1 ||
        (session.trace().stepCount() == 0 && !session.stages().isOpen())) {
        return;
    }
    if (selection.nodes().empty()) {
        addOriginAction(menu, session, {.edge = selection.edges().front()});
        return;
    }
    const NodeId node = selection.nodes().front();
    if (Stages& stages = session.stages(); stages.isOpen()) {
        menu.addAction(Tr::tr("&History Through the Stages"), &stages, [&stages, node] { stages.findHistory(node); })
            ->setEnabled(stages.hasHistory(node));
    }
    if (!session.stages().takeTheStepControls()) {
        addOriginAction(menu, session, {.node = node});
    }
    const auto addToggle = [&](const QString& text, const Breakpoint& breakpoint) {
        QAction* action =
            menu.addAction(text, &session, [&session, breakpoint] { session.toggleBreakpoint(breakpoint); });
        action->setCheckable(true);
        action->setChecked(session.hasBreakpoint(breakpoint));
    };
    const Operator& op = session.shown().fileModelOf(node).op(node);
    addToggle(Tr::tr("Brea&k at This Node"), {Breakpoint::Kind::Node, op.name});
    addToggle(Tr::tr("Break at Every %1").arg(plainMenuText(printable(op.type))), {Breakpoint::Kind::Type, op.type});
}

} // namespace passlens
