#pragma once

#include "core/graph/elements.h"
#include "core/trace/edit.h"
#include "gui/session/background_job.h"

namespace passlens {

class Session;

/// The nodes that meet what the user has typed, in all graphs at the current step.
class Search : public QObject {
    Q_OBJECT

public:
    explicit Search(Session& session);

    const QString& text() const { return m_text; }
    void setText(const QString& text);
    bool isBusy() const { return m_job.isRunning(); }

    const Elements& hits() const { return m_hits; }
    /// Why the text is no condition. Empty if it is one.
    const QString& fault() const { return m_fault; }
    /// The place of the selected node among the hits, or `none`.
    int currentHit() const;
    /// If the search is still running, this waits for it.
    void goToNext(Direction direction);

signals:
    void changed();

private:
    void run();
    void adopt(Elements hits, QString fault);

    Session& m_session;
    QString m_text;
    /// Those of the current step, kept from keystroke to keystroke.
    std::shared_ptr<const std::vector<OperatorPtr>> m_operators;
    Elements m_hits;
    QString m_fault;
    std::optional<Direction> m_pendingMove;
    BackgroundJob m_job;
};

} // namespace passlens
