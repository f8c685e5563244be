#include "gui/window/step_actions.h"

#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "gui/widgets/make_action.h"

namespace passlens {

StepActions::StepActions(Session& session) : m_session(session)
{
    Stages& stages = session.stages();
    const auto stage = [&stages](Direction direction, bool skipsUnchanged) {
        return [=, &stages] { return stages.neighbour(direction, skipsUnchanged); };
    };
    const auto step = [&session](int distance) {
        return [=, &session] { return session.cursor().position() + distance; };
    };
    const auto item = [&session](Direction direction) {
        return [=, &session] { return session.cursor().itemBoundary(direction); };
    };
    const auto pass = [&session](Direction direction) {
        return [=, &session] { return session.cursor().passBoundary(direction); };
    };
    constexpr Direction back = Direction::Backward;
    constexpr Direction on = Direction::Forward;
    addMove("to-start", Tr::tr("To the Start"), Qt::Key_Home, [] { return 0; }, [] { return 0; });
    addResume("continue-back", Tr::tr("Continue Backwards"), Qt::SHIFT | Qt::Key_F5, back);
    addMove("previous-pass", Tr::tr("Previous Pass"), Qt::Key_BracketLeft, pass(back), stage(back, false));
    addMove(nullptr, Tr::tr("Step Back Over the Item"), Qt::CTRL | Qt::Key_F10, item(back), stage(back, true));
    addMove("previous-step", Tr::tr("Previous Step"), Qt::Key_Comma, step(-1), stage(back, true));
    addPlay();
    addMove("next-step", Tr::tr("Next Step (Into)"), Qt::Key_Period, step(1), stage(on, true));
    m_actions.back()->setShortcuts({Qt::Key_Period, Qt::Key_F11});
    addMove(nullptr, Tr::tr("Step Over the Item"), Qt::Key_F10, item(on), stage(on, true));
    addMove("next-pass", Tr::tr("Next Pass (Out)"), Qt::Key_BracketRight, pass(on), stage(on, false));
    m_actions.back()->setShortcuts({Qt::Key_BracketRight, Qt::SHIFT | Qt::Key_F11});
    addResume("continue", Tr::tr("Continue to a Breakpoint"), Qt::Key_F5, on);
    addMove(
        "to-end", Tr::tr("To the End"), Qt::Key_End, [&session] { return session.trace().stepCount(); },
        [&stages] { return stages.count() - 1; });

    for (const Direction direction : {back, on}) {
        QAction* action = makeAction(this, nullptr, direction == on ? Tr::tr("Next Stage") : Tr::tr("Previous Stage"),
                                     Qt::CTRL | (direction == on ? Qt::Key_PageDown : Qt::Key_PageUp),
                                     [=, &stages] { stages.goTo(stages.neighbour(direction, false)); });
        action->setEnabled(false);
        connect(&stages, &Stages::changed, action, [action, &stages] { action->setEnabled(stages.isOpen()); });
        m_others += action;
    }
    m_toggleBreakpoint = makeAction(this, nullptr, Tr::tr("Toggle a Breakpoint on the Node"), Qt::Key_F9, [&session] {
        const NodeId node = session.selection().nodes().front();
        session.toggleBreakpoint({Breakpoint::Kind::Node, session.shown().fileModelOf(node).op(node).name});
    });
    m_toggleBreakpoint->setEnabled(false);
    m_others += m_toggleBreakpoint;
    QAction* history = makeAction(this, nullptr, Tr::tr("&History Through the Stages"), Qt::Key_H,
                                  [&session] { session.stages().findHistory(session.selection().nodes().front()); });
    history->setEnabled(false);
    m_others += history;
    const auto offerHistory = [history, &session] {
        const std::vector<NodeId>& nodes = session.selection().nodes();
        history->setEnabled(nodes.size() == 1 && session.stages().hasHistory(nodes.front()));
    };
    connect(&session, &Session::selectionChanged, history, offerHistory);
    connect(&stages, &Stages::changed, history, offerHistory);
    connect(&stages, &Stages::changed, this, &StepActions::refresh);
    connect(&session, &Session::selectionChanged, this,
            [this] { m_toggleBreakpoint->setEnabled(m_session.selection().nodes().size() == 1); });
    connect(&session, &Session::traceChanged, this,
            [this] { m_play->setChecked(m_play->isChecked() && m_session.stages().takeTheStepControls()); });
    connect(&session, &Session::positionChanged, this, &StepActions::refresh);
    refresh();
}

void StepActions::addMove(const char* icon, const QString& text, const QKeySequence& key,
                          const std::function<int()>& target, const std::function<int()>& stage)
{
    m_actions += makeAction(this, icon, text, key, [this, target, stage] {
        m_play->setChecked(false);
        m_session.stages().takeTheStepControls() ? m_session.stages().goTo(stage()) : m_session.seek(target());
    });
}

void StepActions::addResume(const char* icon, const QString& text, const QKeySequence& key, Direction direction)
{
    m_actions += makeAction(this, icon, text, key, [this, direction] {
        m_play->setChecked(false);
        m_session.stages().takeTheStepControls() ? m_session.stages().resume(direction) : m_session.resume(direction);
    });
}

void StepActions::addPlay()
{
    m_play = makeAction(this, "play", Tr::tr("Play"), Qt::Key_P, [this] {
        if (m_play->isChecked()) {
            advance();
        }
    });
    m_play->setCheckable(true);
    m_actions += m_play;
    m_beat.setInterval(1100);
    connect(m_play, &QAction::toggled, this, [this](bool playing) {
        m_play->setIcon(iconNamed(playing ? "pause" : "play"));
        playing ? m_beat.start() : m_beat.stop();
    });
    connect(&m_beat, &QTimer::timeout, this, &StepActions::advance);
}

/// From the end it starts again.
void StepActions::advance()
{
    if (Stages& stages = m_session.stages(); stages.takeTheStepControls()) {
        const int next = stages.neighbour(Direction::Forward, true);
        m_session.job().isRunning() ? void() : stages.goTo(next == stages.current() ? 0 : next);
    } else if (const int count = m_session.trace().stepCount(); count > 0) { // 0 until the first run has arrived
        m_session.seek(m_session.cursor().position() % count + 1);
    }
}

void StepActions::refresh()
{
    const Stages& stages = m_session.stages();
    const int position = stages.takeTheStepControls() ? stages.current()
                         : m_session.isOpen()         ? m_session.cursor().position()
                                                      : 0;
    const int count = stages.takeTheStepControls() ? stages.count() - 1
                      : m_session.isOpen()         ? m_session.trace().stepCount()
                                                   : 0;
    const qsizetype play = m_actions.indexOf(m_play);
    for (qsizetype index = 0; index < m_actions.size(); ++index) {
        m_actions[index]->setEnabled(index < play ? position > 0 : index > play ? position < count : count > 0);
    }
    if (position == count) {
        m_play->setChecked(false);
    }
}

} // namespace passlens
