#include "gui/window/go_actions.h"

#include "core/support/tr.h"
#include "gui/session/navigator.h"
#include "gui/session/search.h"
#include "gui/session/session.h"
#include "gui/widgets/make_action.h"

namespace passlens {

GoActions::GoActions(Session& session)
    : back(makeAction(this, "back", Tr::tr("&Back"), QKeySequence::Back,
                      [&session] { session.navigator().go(Direction::Backward); })),
      forward(makeAction(this, "forward", Tr::tr("&Forward"), QKeySequence::Forward,
                         [&session] { session.navigator().go(Direction::Forward); })),
      nextHit(makeAction(this, nullptr, Tr::tr("&Next Hit"), Qt::Key_F3,
                         [&session] { session.search().goToNext(Direction::Forward); })),
      previousHit(makeAction(this, nullptr, Tr::tr("&Previous Hit"), Qt::SHIFT | Qt::Key_F3,
                             [&session] { session.search().goToNext(Direction::Backward); })),
      openFold(makeAction(this, nullptr, Tr::tr("&Open the Group"), Qt::Key_O,
                          [this] { m_session.navigator().setFoldOpen(selectedFold(), true); })),
      closeFold(makeAction(this, nullptr, Tr::tr("&Close the Group Around It"), Qt::Key_Backspace,
                           [this] { m_session.navigator().setFoldOpen(foldAroundSelection(), false); })),
      isolate{makeAction(this, nullptr, Tr::tr("&Isolate Its Neighbourhood"), Qt::Key_I,
                         [&session] { session.navigator().isolate(Reach::Both); }),
              makeAction(this, nullptr, Tr::tr("Isolate What Is &Upstream"), Qt::Key_U,
                         [&session] { session.navigator().isolate(Reach::Upstream); }),
              makeAction(this, nullptr, Tr::tr("Isolate What Is &Downstream"), Qt::Key_D,
                         [&session] { session.navigator().isolate(Reach::Downstream); }),
              makeAction(this, nullptr, Tr::tr("Isolate the Paths Between the &Two"), Qt::Key_B,
                         [&session] { session.navigator().isolatePaths(); })},
      showWholeGraph(makeAction(this, "close", Tr::tr("Show the &Whole Graph"), Qt::Key_W,
                                [&session] { session.navigator().showWholeGraph(); })),
      m_session(session)
{
    connect(&session, &Session::sceneChanged, this, &GoActions::refresh);
    connect(&session, &Session::selectionChanged, this, &GoActions::refresh);
    connect(&session.navigator(), &Navigator::historyChanged, this, &GoActions::refresh);
    connect(&session.search(), &Search::changed, this, &GoActions::refresh);
    refresh();
}

int GoActions::selectedFold() const
{
    const int box = m_session.isOpen() ? m_session.navigator().selectedBox() : none;
    return box == none ? none : m_session.scene()->visible().foldOfBox[box];
}

int GoActions::foldAroundSelection() const
{
    const int box = m_session.isOpen() ? m_session.navigator().selectedBox() : none;
    return box == none ? none : m_session.scene()->visible().foldAround(box);
}

void GoActions::refresh()
{
    back->setEnabled(m_session.navigator().canGo(Direction::Backward));
    forward->setEnabled(m_session.navigator().canGo(Direction::Forward));
    nextHit->setEnabled(!m_session.search().hits().empty());
    previousHit->setEnabled(nextHit->isEnabled());
    openFold->setEnabled(selectedFold() != none);
    closeFold->setEnabled(foldAroundSelection() > wholeGraph);
    for (QAction* action : isolate) {
        action->setEnabled(action == isolate.back() ? m_session.selection().nodes().size() == 2
                                                    : !m_session.selection().empty());
    }
    showWholeGraph->setEnabled(m_session.isOpen() && m_session.scope().isIsolated);
}

} // namespace passlens
