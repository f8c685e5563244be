#pragma once

#include "core/trace/edit.h"

#include <QObject>
#include <QTimer>

class QAction;

namespace passlens {

class Session;

/// Moving through the steps, or through the stages while no passes run, by hand or by playing.
class StepActions : public QObject {
    Q_OBJECT

public:
    explicit StepActions(Session& session);

    /// From "to the start" to "to the end".
    const QList<QAction*>& all() const { return m_actions; }
    /// Those for stages and breakpoints.
    const QList<QAction*>& others() const { return m_others; }

private:
    /// The action goes to the position `target`, or to `stage` while the stages take the step controls.
    void addMove(const char* icon, const QString& text, const QKeySequence& key, const std::function<int()>& target,
                 const std::function<int()>& stage);
    void advance();
    void addResume(const char* icon, const QString& text, const QKeySequence& key, Direction direction);
    void addPlay();
    void refresh();

    Session& m_session;
    QList<QAction*> m_actions;
    QList<QAction*> m_others;
    QAction* m_play = nullptr;
    QAction* m_toggleBreakpoint = nullptr;
    QTimer m_beat;
};

} // namespace passlens
