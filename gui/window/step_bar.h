#pragma once

#include <QFrame>

class QLabel;
class QSlider;

namespace passlens {

class Session;

/// Below the canvas: the stepping buttons, a slider through the run, and the sentence of the current step.
class StepBar : public QFrame {
    Q_OBJECT

public:
    StepBar(Session& session, const QList<QAction*>& stepActions);

private:
    void showStage();
    void refresh();

    Session& m_session;
    QSlider* m_slider;
    QLabel* m_count;
    QLabel* m_rule;
    QLabel* m_sentence;
};

} // namespace passlens
