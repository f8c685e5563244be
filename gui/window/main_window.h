#pragma once

#include "gui/session/session.h"
#include "gui/window/file_actions.h"
#include "gui/window/step_actions.h"
#include "gui/window/view_actions.h"

#include "gui/window/go_actions.h"
#include "gui/window/presentation_actions.h"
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

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void buildMenus(const QList<QDockWidget*>& docks);
    void buildToolBar();
    void buildStatusBar();
    void showSelectionMenu(QPoint globalPosition);
    void enterNode(NodeId node, QPoint globalPosition);
    QMenu& makePopup();

    Session& m_session;
    Canvas* m_canvas;
    MessageBar* m_messages;
    SearchField* m_search;
    FileActions m_file;
    ViewActions m_view;
    PresentationActions m_presentation;
    GoActions m_go;
    StepActions m_steps;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace passlens
