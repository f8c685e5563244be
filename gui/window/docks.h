#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace passlens {

class FileActions;
class Session;
class WorkspaceActions;

/// The panels around the window. They appear with the first document, and those that matter come to the front.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Session& session, FileActions& files, WorkspaceActions& workspace);

    const QList<QDockWidget*>& all() const { return m_all; }
    QDockWidget& memory() const { return *m_memory; }
    void reset();
    /// Gives the focus to the next panel that is open, even behind another, or with -1 to the one before. `centre`
    /// comes between the last and the first.
    void moveFocus(int stride, QWidget& centre);
    /// For the next start.
    void remember() const;

private:
    QDockWidget* add(const QString& title, QWidget* panel);
    void arrange();
    void suitDocument();
    void followSession();
    void showOutline();

    QMainWindow& m_window;
    Session& m_session;
    QList<QDockWidget*> m_all;
    QDockWidget* m_pipeline;
    QDockWidget* m_stages;
    QDockWidget* m_outline;
    QDockWidget* m_steps;
    QDockWidget* m_changes;
    QDockWidget* m_history;
    QDockWidget* m_search;
    QDockWidget* m_inspector;
    QDockWidget* m_program;
    QDockWidget* m_findings;
    QList<QDockWidget*> m_behindFindings;
    QDockWidget* m_memory;
    /// The one of the two that suits what is shown.
    QDockWidget* m_stepsOrChanges = nullptr;
    QByteArray m_firstState;
};

} // namespace passlens
