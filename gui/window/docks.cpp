#include "gui/window/docks.h"

#include "core/support/tr.h"
#include "gui/panels/breakpoints_panel.h"
#include "gui/panels/changes_panel.h"
#include "gui/panels/findings_panel.h"
#include "gui/panels/history_panel.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/log_panel.h"
#include "gui/panels/memory/memory_panel.h"
#include "gui/panels/outline_panel.h"
#include "gui/panels/pipeline_panel.h"
#include "gui/panels/program_panel.h"
#include "gui/panels/search_panel.h"
#include "gui/panels/stages_panel.h"
#include "gui/panels/state_panel.h"
#include "gui/panels/steps_panel.h"
#include "gui/session/search.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "gui/widgets/icons.h"
#include "gui/window/file_actions.h"
#include "gui/window/workspace_actions.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace passlens {
namespace {

constexpr const char* docksKey = "docks";

/// A list if there is one, since a text field would swallow the window's one-letter keys.
QWidget& firstControlOf(QWidget& panel)
{
    QList<QWidget*> controls = panel.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || !widget->isVisibleTo(&panel) || !widget->isEnabled();
    });
    const auto list =
        std::ranges::find_if(controls, [](QWidget* widget) { return widget->inherits("QAbstractItemView"); });
    return list != controls.end() ? **list : *controls.value(0, &panel);
}

} // namespace

Docks::Docks(QMainWindow& window, Session& session, FileActions& files, WorkspaceActions& workspace)
    : m_window(window), m_session(session), m_pipeline(add(Tr::tr("Pipeline"), new PipelinePanel(session))),
      m_stages(add(Tr::tr("Stages"), new StagesPanel(session))),
      m_outline(add(Tr::tr("Outline"), new OutlinePanel(session))),
      m_steps(add(Tr::tr("Steps"), new StepsPanel(session))),
      m_changes(add(Tr::tr("Changes"), new ChangesPanel(session))),
      m_history(add(Tr::tr("History"), new HistoryPanel(session))),
      m_search(add(Tr::tr("Search"), new SearchPanel(session))),
      m_inspector(add(Tr::tr("Inspector"), new InspectorPanel(session))),
      m_program(add(Tr::tr("Program"), new ProgramPanel(session))),
      m_findings(add(Tr::tr("Findings"), new FindingsPanel(session))),
      m_behindFindings{add(Tr::tr("State"), new StatePanel(session)),
                       add(Tr::tr("Breakpoints"), new BreakpointsPanel(session)), add(Tr::tr("Log"), new LogPanel)},
      m_memory(add(Tr::tr("Memory"), new MemoryPanel(session)))
{
    const QList<QList<QDockWidget*>> stacks{{m_pipeline, m_stages, m_outline},
                                            {m_steps, m_changes, m_history, m_search},
                                            {m_inspector, m_program},
                                            QList{m_findings} + m_behindFindings};
    for (qsizetype index = 0; index < stacks.size(); ++index) {
        for (QDockWidget* dock : stacks[index]) {
            window.addDockWidget(index < 2 ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
            if (dock != stacks[index].front()) {
                window.tabifyDockWidget(stacks[index].front(), dock);
            }
        }
    }
    window.addDockWidget(Qt::BottomDockWidgetArea, m_memory);
    std::ranges::for_each(m_all, &QWidget::hide);
    m_memory->toggleViewAction()->setIcon(iconNamed("memory"));
    m_memory->toggleViewAction()->setShortcut(Qt::Key_M);

    connect(static_cast<MemoryPanel*>(m_memory->widget()), &MemoryPanel::exportRequested, &files,
            &FileActions::askForChartFile);
    connect(static_cast<StagesPanel*>(m_stages->widget()), &StagesPanel::consentNeeded, &workspace,
            &WorkspaceActions::askBefore);
    connect(static_cast<FindingsPanel*>(m_findings->widget()), &FindingsPanel::listed, this,
            [this](int count, bool needAttention) {
                m_findings->setWindowTitle(count == 0 ? Tr::tr("Findings") : Tr::tr("Findings (%1)").arg(count));
                if (needAttention) {
                    m_findings->show();
                    m_findings->raise();
                }
            });
    connect(
        &session, &Session::documentChanged, this,
        [this] {
            m_firstState = m_window.saveState();
            arrange();
            m_window.restoreState(QSettings().value(docksKey).toByteArray());
            m_search->hide();
        },
        Qt::SingleShotConnection);
    connect(&session, &Session::documentChanged, this, [this] {
        m_changes->setVisible(m_session.stages().isOpen() || m_session.comparison());
        if (!m_session.continuation()) {
            suitDocument();
        }
    });
    followSession();
}

void Docks::reset()
{
    if (m_session.isOpen()) {
        m_window.restoreState(m_firstState);
        arrange();
        m_changes->setVisible(m_session.stages().isOpen() || m_session.comparison());
        suitDocument();
    }
}

void Docks::moveFocus(int stride, QWidget& centre)
{
    QList<QWidget*> stops{&centre};
    std::ranges::remove_copy_if(m_all, std::back_inserter(stops), &QWidget::isHidden);
    const auto holder = std::ranges::find_if(
        stops, [](const QWidget* stop) { return stop->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype current = holder == stops.end() ? 0 : holder - stops.begin();
    QWidget& next = *stops[(current + stride + stops.size()) % stops.size()];
    next.raise();
    next.activateWindow(); // it may be floating
    firstControlOf(next).setFocus(Qt::ShortcutFocusReason);
}

void Docks::remember() const
{
    if (m_session.isOpen()) {
        QSettings().setValue(docksKey, m_window.saveState());
    }
}

QDockWidget* Docks::add(const QString& title, QWidget* panel)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(QLatin1String(panel->metaObject()->className()));
    dock->setWidget(panel);
    panel->setAccessibleName(panel->accessibleName().isEmpty() ? title : panel->accessibleName());
    m_all += dock;
    return dock;
}

void Docks::arrange()
{
    for (QDockWidget* dock : std::as_const(m_all)) {
        dock->setVisible(dock != m_memory && dock != m_search && dock != m_outline);
    }
    for (QDockWidget* dock : {m_pipeline, m_steps, m_findings}) {
        dock->raise();
    }
    m_window.resizeDocks({m_pipeline, m_inspector}, {300, m_window.width() < 1400 ? 310 : 350}, Qt::Horizontal);
    m_window.resizeDocks({m_pipeline, m_steps, m_inspector, m_findings}, {570, 430, 700, 300}, Qt::Vertical);
}

void Docks::suitDocument()
{
    m_stages->setVisible(m_session.stages().isOpen());
    m_history->setVisible(m_session.stages().isOpen());
    if (m_session.stages().isOpen()) {
        m_stages->raise();
        m_window.resizeDocks({m_stages}, {std::max(m_stages->width(), 370)}, Qt::Horizontal);
    }
    m_program->setVisible(m_session.model().isPyPto);
    m_inspector->raise();
    if (m_session.model().isPyPto) {
        m_window.resizeDocks({m_inspector}, {std::max(m_inspector->width(), 430)}, Qt::Horizontal);
    }
}

/// Each of these acts only when something switches, so that it does not undo the user's own choice of a tab.
void Docks::followSession()
{
    Session& session = m_session;
    connect(&session, &Session::traceChanged, this, [this, &session] {
        if (!session.trace().listings.empty()) {
            m_program->raise();
        }
        const bool isReplay = session.shown().isReplay();
        QDockWidget* wanted =
            session.showsOverlay() || session.stages().takeTheStepControls() || isReplay ? m_changes : m_steps;
        if (std::exchange(m_stepsOrChanges, wanted) != wanted || !session.continuation()) {
            wanted->raise();
        }
    });
    connect(&session, &Session::sceneChanged, this, [this, wasFolded = false]() mutable {
        const bool isFolded = m_session.scene()->visible().folds != nullptr;
        if (!std::exchange(wasFolded, isFolded) && isFolded && m_outline->isHidden()) {
            showOutline();
        }
    });
    connect(&session, &Session::pipelineChanged, this, [this, hadPasses = false]() mutable {
        const bool hasPasses = !m_session.pipeline().passes.empty();
        if (!std::exchange(hadPasses, hasPasses) && hasPasses && !m_session.stages().isOpen()) {
            m_pipeline->raise();
        }
    });
    connect(&session.search(), &Search::changed, this, [this, shown = QString()]() mutable {
        if (std::exchange(shown, m_session.search().text()) != shown) {
            m_search->setVisible(!shown.isEmpty());
            (shown.isEmpty() && m_stepsOrChanges ? m_stepsOrChanges : m_search)->raise();
        }
    });
    connect(&session.stages(), &Stages::eventsFound, this, [this] {
        m_history->show();
        m_history->raise();
    });
}

void Docks::showOutline()
{
    m_outline->show();
    (m_session.stages().isOpen() ? m_stages : m_session.pipeline().passes.empty() ? m_outline : m_pipeline)->raise();
}

} // namespace passlens
