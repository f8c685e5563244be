#pragma once

#include <QObject>
#include <QTimer>

class QAction;

namespace passlens {

class Session;

/// Moving the cursor, by hand or by playing.
class StepActions : public QObject {
    Q_OBJECT

public:
    explicit StepActions(Session& session);

    /// From "to the start" to "to the end".
    const QList<QAction*>& all() const { return m_actions; }

private:
    void addMove(const char* icon, const QString& text, const QKeySequence& key, const std::function<int()>& target);
    void addPlay();
    void refresh();

    Session& m_session;
    QList<QAction*> m_actions;
    QAction* m_play = nullptr;
    QTimer m_beat;
};

} // namespace passlens
