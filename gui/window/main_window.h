#pragma once

#include "gui/session/session.h"
#include "gui/window/docks.h"
#include "gui/window/file_actions.h"
#include "gui/window/go_actions.h"
#include "gui/window/presentation_actions.h"
#include "gui/window/step_actions.h"
#include "gui/window/view_actions.h"
#include "gui/window/workspace_actions.h"

#include <QMainWindow>

namespace passlens {

class MessageBar;
class SearchField;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(Session& session);

    bool isWriting() { return m_file.writing().isRunning(); }

signals:
    /// The language has been changed, which takes a new window.
    void reopenRequested();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void offerRecovery();
    void buildCentre();
    void buildMenus();
    void buildToolBar();
    void buildStatusBar();
    void showSelectionMenu(QPoint globalPosition);
    void enterNode(NodeId node, QPoint globalPosition);
    QMenu& makePopup();

    Session& m_session;
    Canvas* m_canvas;
    MessageBar* m_messages;
    SearchField* m_search;
    WorkspaceActions m_workspace;
    FileActions m_file;
    ViewActions m_view;
    PresentationActions m_presentation;
    GoActions m_go;
    StepActions m_steps;
    Docks m_docks;
    QAction* m_undo;
    QAction* m_redo;
    bool m_mayClose = false;
    bool m_offersRecovery = true;
};

} // namespace passlens
