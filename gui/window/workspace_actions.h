#pragma once

#include "core/passes/registry.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace passlens {

class Session;

/// Saving the workspace, writing notes, the recent files, and the question before unsaved work is given up.
class WorkspaceActions : public QObject {
    Q_OBJECT

public:
    WorkspaceActions(Session& session, QWidget& window);

    /// Runs `proceed` at once, or after the user has saved or given up their work.
    void askBefore(const std::function<void()>& proceed);
    void open(const QString& path, const Pipeline& pipeline = {});

    QAction* const save;
    QAction* const saveAs;
    QAction* const recover;
    QAction* const editNote;
    QMenu* const recentMenu;

private:
    void saveThen(bool asksForPath, const std::function<void()>& proceed);
    void askForNote();
    void remember(const QString& path) const;
    void listRecent();
    void refresh();

    Session& m_session;
    QWidget& m_window;
};

} // namespace passlens
