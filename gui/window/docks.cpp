#include "gui/window/docks.h"

#include "core/support/tr.h"
#include "gui/panels/findings_panel.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/log_panel.h"
#include "gui/panels/pipeline_panel.h"
#include "gui/panels/steps_panel.h"
#include "gui/session/session.h"

#include "gui/panels/breakpoints_panel.h"
#include "gui/panels/changes_panel.h"
#include "gui/panels/history_panel.h"
#include "gui/panels/memory/memory_panel.h"
#include "gui/panels/outline_panel.h"
#include "gui/panels/program_panel.h"
#include "gui/panels/search_panel.h"
#include "gui/panels/stages_panel.h"
#include "gui/panels/state_panel.h"
#include "gui/session/search.h"
#include "gui/session/stages.h"
#include "gui/widgets/icons.h"
#include "gui/window/file_actions.h"
#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

namespace passlens {

QList<QDockWidget*> addDocks(QMainWindow& window, Session& session, FileActions& files)
{
    QList<QDockWidget*> docks;
    const auto add = [&](const QString& title, Qt::DockWidgetArea area, QWidget* panel) {
        auto* dock = new QDockWidget(title);
        dock->setObjectName(QLatin1String(panel->metaObject()->className()));
        dock->setWidget(panel);
        window.addDockWidget(area, dock);
        dock->hide();
        docks += dock;
        return dock;
    };
    auto* findingsPanel = new FindingsPanel(session);
    QDockWidget* pipeline = add(Tr::tr("Pipeline"), Qt::LeftDockWidgetArea, new PipelinePanel(session));
    QDockWidget* steps = add(Tr::tr("Steps"), Qt::LeftDockWidgetArea, new StepsPanel(session));
    QDockWidget* stages = add(Tr::tr("Stages"), Qt::LeftDockWidgetArea, new StagesPanel(session));
    QDockWidget* changes = add(Tr::tr("Changes"), Qt::LeftDockWidgetArea, new ChangesPanel(session));
    QDockWidget* history = add(Tr::tr("History"), Qt::LeftDockWidgetArea, new HistoryPanel(session));
    QDockWidget* outline = add(Tr::tr("Outline"), Qt::LeftDockWidgetArea, new OutlinePanel(session));
    QDockWidget* search = add(Tr::tr("Search"), Qt::LeftDockWidgetArea, new SearchPanel(session));
    window.tabifyDockWidget(pipeline, stages);
    window.tabifyDockWidget(pipeline, outline);
    window.tabifyDockWidget(steps, search);
    window.tabifyDockWidget(steps, changes);
    window.tabifyDockWidget(steps, history);
    QDockWidget* inspector = add(Tr::tr("Inspector"), Qt::RightDockWidgetArea, new InspectorPanel(session));
    QDockWidget* program = add(Tr::tr("Program"), Qt::RightDockWidgetArea, new ProgramPanel(session));
    QDockWidget* findings = add(Tr::tr("Findings"), Qt::RightDockWidgetArea, findingsPanel);
    QDockWidget* log = add(Tr::tr("Log"), Qt::RightDockWidgetArea, new LogPanel);
    QDockWidget* state = add(Tr::tr("State"), Qt::RightDockWidgetArea, new StatePanel(session));
    QDockWidget* breakpoints = add(Tr::tr("Breakpoints"), Qt::RightDockWidgetArea, new BreakpointsPanel(session));
    auto* memoryPanel = new MemoryPanel(session);
    QDockWidget* memory = add(Tr::tr("Memory"), Qt::BottomDockWidgetArea, memoryPanel);
    memory->toggleViewAction()->setIcon(iconNamed("memory"));
    memory->toggleViewAction()->setShortcut(Qt::Key_M);
    QObject::connect(memoryPanel, &MemoryPanel::exportRequested, &files, &FileActions::askForChartFile);
    window.tabifyDockWidget(inspector, program);
    for (QDockWidget* dock : {state, breakpoints, log}) {
        window.tabifyDockWidget(findings, dock);
    }

    QObject::connect(
        &session, &Session::documentChanged, &window,
        [=, &window] {
            std::ranges::for_each(docks, [&](QDockWidget* dock) {
                dock->setVisible(dock != memory && dock != search && dock != outline);
            });
            findings->raise();
            window.resizeDocks({pipeline, inspector}, {300, 350}, Qt::Horizontal);
            window.resizeDocks({pipeline, steps, inspector, findings}, {500, 500, 700, 300}, Qt::Vertical);
        },
        Qt::SingleShotConnection);
    QObject::connect(&session, &Session::documentChanged, program, [=, &session, &window] {
        changes->setVisible(session.stages().isOpen() || session.comparison());
        if (session.continuation()) {
            return;
        }
        for (QDockWidget* dock : {stages, history}) {
            dock->setVisible(session.stages().isOpen());
        }
        if (session.stages().isOpen()) {
            stages->raise();
            window.resizeDocks({stages}, {std::max(stages->width(), 370)}, Qt::Horizontal);
        }
        program->setVisible(session.model().isPyPto);
        inspector->raise();
        if (session.model().isPyPto) {
            window.resizeDocks({inspector}, {std::max(inspector->width(), 430)}, Qt::Horizontal);
        }
    });
    QObject::connect(&session, &Session::traceChanged, program, [program, &session] {
        if (!session.trace().listings.empty()) {
            program->raise();
        }
    });
    QObject::connect(&session, &Session::sceneChanged, outline, [=, &session, wasFolded = false]() mutable {
        const bool isFolded = session.scene()->visible().folds != nullptr;
        if (!std::exchange(wasFolded, isFolded) && isFolded && outline->isHidden()) {
            outline->show();
            (session.stages().isOpen() ? stages : session.pipeline().passes.empty() ? outline : pipeline)->raise();
        }
    });
    QObject::connect(&session, &Session::pipelineChanged, pipeline, [=, &session, hadPasses = false]() mutable {
        const bool hasPasses = !session.pipeline().passes.empty();
        if (!std::exchange(hadPasses, hasPasses) && hasPasses && !session.stages().isOpen()) {
            pipeline->raise();
        }
    });
    QObject::connect(&session.search(), &Search::changed, search, [=, &session, shown = QString()]() mutable {
        if (std::exchange(shown, session.search().text()) != shown) {
            search->setVisible(!shown.isEmpty());
            search->raise();
        }
    });
    QObject::connect(&session.stages(), &Stages::eventsFound, history, &QWidget::raise);
    // The lower tab follows what the canvas shows, changes or steps, but only when that switches.
    QObject::connect(
        &session, &Session::traceChanged, steps, [=, &session, shown = static_cast<QDockWidget*>(nullptr)]() mutable {
            const bool isReplay = session.comparison() && !session.comparison()->overlay;
            QDockWidget* wanted =
                session.showsOverlay() || session.stages().takeTheStepControls() || isReplay ? changes : steps;
            if (std::exchange(shown, wanted) != wanted || !session.continuation()) {
                wanted->raise();
            }
        });
    QObject::connect(findingsPanel, &FindingsPanel::listed, findings, [findings](int count, bool needAttention) {
        findings->setWindowTitle(count == 0 ? Tr::tr("Findings") : Tr::tr("Findings (%1)").arg(count));
        if (needAttention) {
            findings->show();
            findings->raise();
        }
    });
    return docks;
}

} // namespace passlens
