#pragma once

#include "gui/session/background_job.h"

#include <QDir>

class QAction;
class QFileDialog;
class QWidget;

namespace passlens {

class Canvas;
struct Chart;
class Cursor;
class Session;
class WorkspaceActions;

/// Opening, saving and exporting, with their dialogs. Files are written in the background.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, const Canvas& canvas, WorkspaceActions& workspace, QWidget& window);

    BackgroundJob& writing() { return m_writing; }
    /// Runs `proceed` at once, or when the file that is being written is whole. If that fails or is cancelled, never.
    void afterWriting(const std::function<void()>& proceed);
    void askForChartFile(const Chart& chart);

    QAction* const open;
    QAction* const openFolder;
    QAction* const compare;
    QAction* const reload;
    QAction* const saveGraph;
    QAction* const exportGraph;
    QAction* const exportView;
    QAction* const exportSelection;
    QAction* const exportRun;

signals:
    void written(const QString& path);
    void failed(const QString& message);

private:
    enum class Extent { Graph, View, Selection };

    QFileDialog& makeDialog(const QString& title, const QStringList& filters);
    void askForInput(const QString& title, bool isFolder, const std::function<void(const QString&)>& use);
    void reopen();
    /// Each filter names one suffix. `write` never gets the open file.
    void askForOutput(const QString& title, const QStringList& filters,
                      const std::function<void(const QString&)>& write);
    void askForGraphFile();
    void askForRunFile();
    void askForPicture(Extent extent);
    /// `write` runs in the background, on a cursor of its own at the current step.
    void startWriting(const QString& path, const std::function<void(const Cursor&, const JobControl&)>& write);
    void refresh();

    Session& m_session;
    const Canvas& m_canvas;
    QWidget& m_window;
    QDir m_folder;
    std::function<void()> m_afterWriting;
    BackgroundJob m_writing;
};

} // namespace passlens
