#include "gui/window/main_window.h"

#include "core/graph/queries.h"
#include "core/support/tr.h"
#include "gui/canvas/before_view.h"
#include "gui/canvas/canvas.h"
#include "gui/panels/breakpoints_panel.h"
#include "gui/session/planning.h"
#include "gui/session/samples.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"
#include "gui/widgets/make_action.h"
#include "gui/widgets/plain_text.h"
#include "gui/window/about_box.h"
#include "gui/window/breadcrumb.h"
#include "gui/window/command_palette.h"
#include "gui/window/job_indicator.h"
#include "gui/window/message_bar.h"
#include "gui/window/pass_menu.h"
#include "gui/window/preferences.h"
#include "gui/window/scope_bar.h"
#include "gui/window/search_field.h"
#include "gui/window/selection_menu.h"
#include "gui/window/start_page.h"
#include "gui/window/step_bar.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace passlens {
namespace {

constexpr const char* geometryKey = "geometry";

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

QWidget* column(std::initializer_list<QWidget*> widgets, QWidget* stretching)
{
    auto* container = new QWidget;
    auto* layout = new QVBoxLayout(container);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == stretching ? 1 : 0);
    }
    return container;
}

} // namespace

MainWindow::MainWindow(Session& session)
    : m_session(session), m_canvas(new Canvas(session)), m_messages(new MessageBar), m_search(new SearchField(session)),
      m_workspace(session, *this), m_file(session, *m_canvas, m_workspace, *this), m_view(session, *m_canvas),
      m_presentation(session, *this), m_go(session), m_steps(session), m_docks(*this, session, m_file, m_workspace),
      m_undo(session.undoStack().createUndoAction(this)), m_redo(session.undoStack().createRedoAction(this))
{
    setWindowTitle(QStringLiteral("PassLens"));
    setWindowIcon(iconNamed("passlens"));
    setAcceptDrops(true);
    resize(QSize(1500, 940).boundedTo(screen()->availableSize() - QSize(4, 40)));
    m_undo->setIcon(iconNamed("undo"));
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo->setIcon(iconNamed("redo"));
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});

    buildCentre();
    buildMenus();
    buildToolBar();
    buildStatusBar();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    offerRecovery();

    connect(m_canvas, &Canvas::menuRequested, this, &MainWindow::showSelectionMenu);
    connect(m_canvas, &Canvas::nodeActivated, this, &MainWindow::enterNode);
    connect(&session, &Session::failed, m_messages, &MessageBar::showError);
    connect(&session, &Session::noticed, m_messages, &MessageBar::showNotice);
    connect(&session.stages(), &Stages::faultOutdated, this, [this](const QString& error) {
        if (m_messages->text() == error) {
            m_messages->hide();
        }
    });
    connect(&m_file, &FileActions::failed, m_messages, &MessageBar::showError);
    connect(&m_file, &FileActions::written, m_messages, &QWidget::hide);
    connect(&session, &Session::documentChanged, this, [this] {
        m_messages->hide();
        offerRecovery();
        if (!m_session.continuation()) {
            m_canvas->setFocus();
        }
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (isWriting()) {
        event->ignore();
        m_file.afterWriting([this] { close(); });
        return;
    }
    if (!m_mayClose && m_session.keeper().hasUnsavedWork()) {
        event->ignore();
        m_workspace.askBefore([this] {
            m_mayClose = true;
            close();
        });
        return;
    }
    m_docks.remember();
    QSettings().setValue(geometryKey, saveGeometry());
}

/// Up to and with the first document, whose arrival clears the bar.
void MainWindow::offerRecovery()
{
    if (m_workspace.recover->isEnabled() && m_offersRecovery && !m_session.keeper().isRestoring()) {
        m_messages->showNotice(
            Tr::tr("PassLens was ended while work was unsaved. To go on with it, choose File › Recover Unsaved Work."));
    }
    m_offersRecovery = !m_session.isOpen();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // never a move, after which the source would delete the file
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workspace.open(droppedFile(*event));
}

void MainWindow::buildCentre()
{
    auto* pages = new QStackedWidget;
    pages->addWidget(new StartPage(m_workspace, *m_file.open, *m_file.openFolder));
    auto* sides = new QWidget;
    auto* before = new BeforeView(*m_canvas, m_session);
    auto* row = new QHBoxLayout(sides);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(before, 1);
    row->addWidget(m_canvas, 1);
    connect(m_view.sideBySide, &QAction::toggled, before, [this, before, row](bool isOn) {
        const Camera camera = m_canvas->camera(); // a resize would hold the corner still, and not the centre
        before->setVisible(isOn);
        row->activate();
        m_canvas->setCamera(camera);
        if (isOn && !m_session.selection().empty()) {
            m_session.reveal(m_session.selection().nodesTouched(m_session.model()));
        }
    });
    pages->addWidget(column(
        {new Breadcrumb(m_session),
         new ScopeBar(m_session, *m_go.showWholeGraph, *m_presentation.hideConstants, *m_presentation.hideControlEdges),
         sides, new StepBar(m_session, m_steps.all())},
        sides));
    connect(
        &m_session, &Session::documentChanged, pages, [pages] { delete pages->widget(0); }, Qt::SingleShotConnection);
    setCentralWidget(column({m_messages, pages}, pages));
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addActions({m_file.open, m_file.openFolder, m_workspace.recentMenu->menuAction(), m_file.compare});
    QMenu* sampleMenu = file->addMenu(Tr::tr("Open Sa&mple"));
    for (const Sample& sample : samples()) {
        sampleMenu->addAction(sample.title, this, [this, sample] { m_workspace.open(sample.path(), sample.pipeline); });
    }
    file->addAction(m_file.reload);
    file->addSeparator();
    file->addActions({m_workspace.save, m_workspace.saveAs, m_workspace.recover});
    file->addSeparator();
    file->addActions(
        {m_file.exportGraph, m_file.exportView, m_file.exportSelection, m_file.exportRun, m_file.saveGraph});
    file->addSeparator();
    file->addAction(makeAction(this, nullptr, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    edit->addActions({m_undo, m_redo});
    edit->addSeparator();
    edit->addActions({m_view.copyNames, m_view.copyPicture, m_view.selectAll, m_view.escape, m_workspace.editNote});

    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    view->addActions({m_view.zoomIn, m_view.zoomOut, m_view.actualSize, m_view.fit, m_view.sideBySide});
    view->addSeparator();
    view->addActions({m_presentation.foldMenu->menuAction(), m_presentation.colourMenu->menuAction(),
                      m_presentation.hideConstants, m_presentation.hideControlEdges, m_presentation.sideways});
    view->addSeparator();
    QMenu* panels = view->addMenu(Tr::tr("&Panels"));
    for (const QDockWidget* dock : m_docks.all()) {
        panels->addAction(dock->toggleViewAction());
    }
    panels->addSeparator();
    panels->addAction(Tr::tr("&Reset the Panels"), &m_docks, &Docks::reset);
    addPreferenceMenus(*view, [this] {
        m_file.afterWriting([this] {
            m_docks.remember();
            emit reopenRequested();
        });
    });

    QMenu* go = menuBar()->addMenu(Tr::tr("&Go"));
    go->addActions({m_go.back, m_go.forward});
    go->addSeparator();
    go->addAction(makeAction(this, "search", Tr::tr("&Search"), QKeySequence::Find, [this] {
        m_search->setFocus();
        m_search->selectAll();
    }));
    go->addActions({m_go.nextHit, m_go.previousHit});
    go->addSeparator();
    go->addActions({m_go.openFold, m_go.closeFold});
    go->addSeparator();
    go->addActions(m_go.isolate + QList{m_go.showWholeGraph});
    go->addSeparator();
    go->addAction(
        makeAction(this, nullptr, Tr::tr("Next Pane&l"), Qt::Key_F6, [this] { m_docks.moveFocus(1, *m_canvas); }));
    go->addAction(makeAction(this, nullptr, Tr::tr("Pre&vious Panel"), Qt::SHIFT | Qt::Key_F6,
                             [this] { m_docks.moveFocus(-1, *m_canvas); }));

    QMenu* step = menuBar()->addMenu(Tr::tr("&Step"));
    step->addActions(m_steps.all());
    step->addSeparator();
    step->addActions(m_steps.others());

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(makeAction(this, nullptr, Tr::tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                               [this] { (new CommandPalette(*menuBar(), *this))->open(); }));
    help->addAction(Tr::tr("&About PassLens"), this, [this] { showAboutBox(*this); });
}

void MainWindow::buildToolBar()
{
    QToolBar* bar = addToolBar(Tr::tr("Toolbar"));
    bar->setObjectName(QStringLiteral("toolbar"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const auto addLabelled = [bar](QAction* action, const QString& label) {
        action->setIconText(label);
        bar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        return button;
    };
    addLabelled(m_file.open, Tr::tr("Open"));
    QToolButton* exportButton = addLabelled(m_file.exportGraph, Tr::tr("Export"));
    auto* exports = new QMenu(exportButton);
    exports->addActions({m_file.exportGraph, m_file.exportView, m_file.exportSelection, m_file.exportRun});
    exportButton->setMenu(exports);
    exportButton->setPopupMode(QToolButton::MenuButtonPopup);
    bar->addSeparator();
    bar->addActions({m_undo, m_redo});
    bar->addSeparator();
    bar->addActions({m_go.back, m_go.forward, m_view.zoomOut, m_view.zoomIn, m_view.fit});
    bar->addSeparator();
    bar->addActions({m_presentation.sideways, m_view.sideBySide});
    addLabelled(m_presentation.foldMenu->menuAction(), Tr::tr("Fold"))->setPopupMode(QToolButton::InstantPopup);
    addLabelled(m_presentation.colourMenu->menuAction(), Tr::tr("Colour"))->setPopupMode(QToolButton::InstantPopup);
    addLabelled(m_docks.memory().toggleViewAction(), Tr::tr("Memory"));
    bar->addSeparator();
    bar->addWidget(m_search);
    connect(m_search, &SearchField::left, m_canvas, qOverload<>(&QWidget::setFocus));
}

void MainWindow::buildStatusBar()
{
    QLabel* hint = makeHintLabel();
    QLabel* counts = makePlainLabel();
    hint->setWordWrap(false);
    counts->setWordWrap(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(new JobIndicator(m_session.job(), [this] { m_session.cancel(); }));
    statusBar()->addPermanentWidget(new JobIndicator(m_file.writing(), [this] {
        m_file.writing().cancel();
        m_messages->hide(); // it may promise to close the window
    }));
    statusBar()->addPermanentWidget(
        new JobIndicator(m_session.stages().search(), [this] { m_session.stages().search().cancel(); }));
    statusBar()->addPermanentWidget(
        new JobIndicator(m_session.planning().job(), [this] { m_session.planning().job().cancel(); }));
    statusBar()->addPermanentWidget(counts);
    connect(&m_session, &Session::documentChanged, this, [this, hint, counts] {
        const Counts all = countElements(m_session.document().model);
        hint->setText(
            Tr::tr("Drag to pan  ·  Ctrl+wheel to zoom  ·  Shift+drag to select  ·  Right-click for actions"));
        counts->setText(QStringList{QString::fromStdString(m_session.document().format),
                                    Tr::tr("%Ln node(s)", nullptr, all.nodes),
                                    Tr::tr("%Ln edge(s)", nullptr, all.dataEdges + all.controlEdges)}
                            .join(u"  ·  "));
    });
    connect(&m_session, &Session::positionChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_session, &Session::stoppedAt, this, [this](const Breakpoint& breakpoint) {
        statusBar()->showMessage(Tr::tr("Stopped at a breakpoint: %1").arg(describeBreakpoint(breakpoint)));
    });
    connect(&m_file, &FileActions::written, this,
            [this](const QString& path) { statusBar()->showMessage(Tr::tr("Wrote %1").arg(path), 8000); });
}

void MainWindow::showSelectionMenu(QPoint globalPosition)
{
    QMenu& menu = makePopup();
    if (!m_session.model().isPyPto) {
        addSwapActions(menu, m_session);
        addWhatIfActions(menu, m_session, *this);
    }
    menu.addSeparator();
    addDebugActions(menu, m_session);
    menu.addSeparator();
    addNavigationActions(menu, m_session);
    for (QAction* action : QList{m_go.openFold, m_go.closeFold} + m_go.isolate + QList{m_go.showWholeGraph}) {
        if (action->isEnabled()) {
            menu.addAction(action);
        }
    }
    menu.addSeparator();
    menu.addActions({m_workspace.editNote, m_view.copyNames, m_file.exportSelection, m_view.fit});
    menu.popup(globalPosition);
}

void MainWindow::enterNode(NodeId node, QPoint globalPosition)
{
    QMenu& menu = makePopup();
    addEnterActions(menu, m_session, node);
    if (menu.actions().size() > 1) {
        menu.popup(globalPosition);
        return;
    }
    std::ranges::for_each(menu.actions(), &QAction::trigger);
    menu.deleteLater();
}

QMenu& MainWindow::makePopup()
{
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    connect(&m_session, &Session::traceChanged, menu, &QWidget::close); // its actions hold ids of the old trace
    return *menu;
}

} // namespace passlens
