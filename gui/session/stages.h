#pragma once

#include "core/analysis/stages/history.h"
#include "gui/session/background_job.h"
#include "gui/session/read_ahead.h"
#include "gui/session/stage_move.h"

#include <QTimer>

namespace passlens {

class Session;

/// The open folder of dumps: its timelines, what each stage changed, and the moves between them. It watches the folder.
class Stages : public QObject {
    Q_OBJECT

public:
    explicit Stages(Session& session);

    bool isOpen() const { return m_folder != nullptr; }
    /// While no passes run, the step controls move between stages.
    bool takeTheStepControls() const;
    /// These need an open folder.
    const Folder& folder() const { return *m_folder; }
    int timelineIndex() const { return m_timeline; }
    const Timeline& timeline() const { return m_folder->timelines[m_timeline]; }
    int count() const { return static_cast<int>(timeline().stages.size()); }
    /// The stage that is shown or on its way. For a partial dump, the stage that it follows.
    int current() const { return m_current; }
    /// Nothing until the stage has been read.
    const std::optional<StageSummary>& summaryOf(int stage) const { return m_summaries[stage]; }

    void goTo(int stage, NodeId node = none);
    void goToPart(int stage, int part);
    /// The nearest readable stage in that direction, or the current one if there is none.
    int neighbour(Direction direction, bool skipsUnchanged) const;
    /// Compares with this file from now on, instead of with the stage before. Empty goes back to that.
    void pinBase(const QString& path);
    const QString& pinnedBase() const { return m_pinnedBase; }
    /// GE's picks take the place of the pipeline. Does nothing if the timeline has no swap stage.
    void replaySwap();

    void resume(Direction direction);
    /// The current stage itself is shown, and not a partial dump or a file that has gone.
    bool showsMainLine() const;
    bool hasHistory(NodeId node) const;
    /// These two answer with eventsFound().
    void findHistory(NodeId node);
    void findFirst(const QString& condition);
    ReadAhead& readAhead() { return m_readAhead; }
    BackgroundJob& search() { return m_search; }
    bool isSummarising() const { return m_summarising.isRunning(); }

signals:
    /// The timelines, a summary, or the current stage.
    void changed();
    /// The file that gave this error has been written again, or deleted.
    void faultOutdated(const QString& error);
    void eventsFound(const QString& title, const std::vector<passlens::HistoryEvent>& events);

private:
    Move moveTo(int stage) const;
    void adoptDocument();
    void locateDocument();
    void summarise();
    void lookForNewFiles();
    void adoptFolder(std::shared_ptr<const Folder> folder);
    void noticeOnce(const QString& message);

    Session& m_session;
    std::shared_ptr<const Folder> m_folder;
    int m_timeline = 0;
    int m_current = 0;
    Direction m_lastDirection = Direction::Forward;
    std::vector<std::optional<StageSummary>> m_summaries;
    QString m_pinnedBase;
    QString m_noticed;
    QTimer m_poll;
    BackgroundJob m_summarising;
    BackgroundJob m_listing;
    ReadAhead m_readAhead;
    BackgroundJob m_search;
};

} // namespace passlens
