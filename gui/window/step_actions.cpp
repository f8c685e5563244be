#include "gui/window/step_actions.h"

#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/window/make_action.h"

namespace passlens {

StepActions::StepActions(Session& session) : m_session(session)
{
    addMove("to-start", Tr::tr("To the Start"), Qt::Key_Home, [] { return 0; });
    addResume("continue-back", Tr::tr("Continue Backwards"), Qt::SHIFT | Qt::Key_F5, Direction::Backward);
    addMove("previous-pass", Tr::tr("Previous Pass"), Qt::Key_BracketLeft,
            [&session] { return session.cursor().passBoundary(Direction::Backward); });
    addMove(nullptr, Tr::tr("Step Back Over the Item"), Qt::CTRL | Qt::Key_F10,
            [&session] { return session.cursor().itemBoundary(Direction::Backward); });
    addMove("previous-step", Tr::tr("Previous Step"), Qt::Key_Comma,
            [&session] { return session.cursor().position() - 1; });
    addPlay();
    addMove("next-step", Tr::tr("Next Step (Into)"), Qt::Key_Period,
            [&session] { return session.cursor().position() + 1; });
    m_actions.back()->setShortcuts({Qt::Key_Period, Qt::Key_F11});
    addMove(nullptr, Tr::tr("Step Over the Item"), Qt::Key_F10,
            [&session] { return session.cursor().itemBoundary(Direction::Forward); });
    addMove("next-pass", Tr::tr("Next Pass (Out)"), Qt::Key_BracketRight,
            [&session] { return session.cursor().passBoundary(Direction::Forward); });
    m_actions.back()->setShortcuts({Qt::Key_BracketRight, Qt::SHIFT | Qt::Key_F11});
    addResume("continue", Tr::tr("Continue to a Breakpoint"), Qt::Key_F5, Direction::Forward);
    addMove("to-end", Tr::tr("To the End"), Qt::Key_End, [&session] { return session.trace().stepCount(); });

    m_toggleBreakpoint = makeAction(this, nullptr, Tr::tr("Toggle a Breakpoint on the Node"), Qt::Key_F9, [&session] {
        session.toggleBreakpoint(
            {Breakpoint::Kind::Node, session.trace().start.op(session.selection().nodes().front()).name});
    });
    m_toggleBreakpoint->setEnabled(false);
    connect(&session, &Session::selectionChanged, this,
            [this] { m_toggleBreakpoint->setEnabled(m_session.selection().nodes().size() == 1); });
    connect(&session, &Session::traceChanged, this, [this] { m_play->setChecked(false); });
    connect(&session, &Session::positionChanged, this, &StepActions::refresh);
    refresh();
}

void StepActions::addMove(const char* icon, const QString& text, const QKeySequence& key,
                          const std::function<int()>& target)
{
    m_actions += makeAction(this, icon, text, key, [this, target] {
        m_play->setChecked(false);
        m_session.seek(target());
    });
}

void StepActions::addResume(const char* icon, const QString& text, const QKeySequence& key, Direction direction)
{
    m_actions += makeAction(this, icon, text, key, [this, direction] {
        m_play->setChecked(false);
        m_session.resume(direction);
    });
}

void StepActions::addPlay()
{
    m_play = makeAction(this, "play", Tr::tr("Play"), Qt::Key_P, [this] {
        if (m_play->isChecked()) {
            const int position = m_session.cursor().position();
            m_session.seek(position == m_session.trace().stepCount() ? 1 : position + 1);
        }
    });
    m_play->setCheckable(true);
    m_actions += m_play;
    m_beat.setInterval(1100);
    connect(m_play, &QAction::toggled, this, [this](bool playing) {
        m_play->setIcon(iconNamed(playing ? "pause" : "play"));
        playing ? m_beat.start() : m_beat.stop();
    });
    connect(&m_beat, &QTimer::timeout, this, [this] { m_session.seek(m_session.cursor().position() + 1); });
}

void StepActions::refresh()
{
    const int position = m_session.isOpen() ? m_session.cursor().position() : 0;
    const int count = m_session.isOpen() ? m_session.trace().stepCount() : 0;
    const qsizetype play = m_actions.indexOf(m_play);
    for (qsizetype index = 0; index < m_actions.size(); ++index) {
        m_actions[index]->setEnabled(index < play ? position > 0 : index > play ? position < count : count > 0);
    }
    if (position == count) {
        m_play->setChecked(false);
    }
}

} // namespace passlens
