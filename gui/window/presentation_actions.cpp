#include "gui/window/presentation_actions.h"

#include "core/support/tr.h"
#include "gui/session/appearance.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"
#include "gui/widgets/make_action.h"

#include <QActionGroup>
#include <QMenu>

namespace passlens {

PresentationActions::PresentationActions(Session& session, QWidget& window)
    : foldMenu(new QMenu(Tr::tr("Fo&ld By"), &window)), colourMenu(new QMenu(Tr::tr("&Colour By"), &window)),
      hideConstants(new QAction(Tr::tr("Hide Co&nstants"), this)),
      hideControlEdges(new QAction(Tr::tr("Hide Control &Edges"), this)),
      sideways(new QAction(iconNamed("sideways"), Tr::tr("Left to &Right"), this)), m_session(session)
{
    makeSwitch(*hideConstants, Qt::Key_C, &Presentation::hidesConstants);
    makeSwitch(*hideControlEdges, Qt::Key_E, &Presentation::hidesControlEdges);
    makeSwitch(*sideways, Qt::Key_R, &Presentation::isSideways);
    fillFoldMenu();
    fillColourMenu();
    for (QAction* action :
         {foldMenu->menuAction(), colourMenu->menuAction(), hideConstants, hideControlEdges, sideways}) {
        action->setEnabled(false);
        connect(&session, &Session::documentChanged, action, [action] { action->setEnabled(true); });
    }
}

void PresentationActions::makeSwitch(QAction& action, const QKeySequence& key, bool Presentation::* setting)
{
    action.setCheckable(true);
    action.setShortcut(key);
    connect(&action, &QAction::triggered, this, [this, setting](bool isOn) {
        Presentation presentation = m_session.wantedScope().presentation;
        presentation.*setting = isOn;
        m_session.navigator().present(presentation);
    });
    const auto refresh = [this, &action, setting] { action.setChecked(m_session.scope().presentation.*setting); };
    connect(&m_session, &Session::sceneChanged, &action, refresh);
    connect(&m_session, &Session::cancelled, &action, refresh);
}

void PresentationActions::fillFoldMenu()
{
    foldMenu->setIcon(iconNamed("fold"));
    auto* group = new QActionGroup(this);
    for (int index = 0; index < std::ssize(foldKeys); ++index) {
        const auto mode = static_cast<FoldBy>(index);
        QAction* action = group->addAction(foldMenu->addAction(nameOf(mode), this, [this, mode] {
            Presentation presentation = m_session.wantedScope().presentation;
            presentation.foldBy = mode;
            m_session.navigator().present(presentation);
        }));
        action->setCheckable(true);
    }
    foldMenu->addSeparator();
    QAction* close = makeAction(this, nullptr, Tr::tr("Close All Groups"), Qt::SHIFT | Qt::Key_Backspace,
                                [this] { m_session.navigator().closeAllFolds(); });
    foldMenu->addAction(close);
    close->setEnabled(false);
    connect(&m_session, &Session::sceneChanged, this, [this, group, close] {
        const VisibleGraph& visible = m_session.scene()->visible();
        group->actions().at(static_cast<int>(visible.foldBy))->setChecked(true);
        close->setEnabled(visible.folds != nullptr);
    });
}

void PresentationActions::fillColourMenu()
{
    colourMenu->setIcon(iconNamed("colour"));
    Appearance& appearance = m_session.appearance();
    auto* group = new QActionGroup(this);
    for (int index = 0; index <= static_cast<int>(ColourBy::Size); ++index) {
        const auto mode = static_cast<ColourBy>(index);
        group->addAction(colourMenu->addAction(nameOf(mode), this, [&appearance, mode] { appearance.colourBy(mode); }))
            ->setCheckable(true);
    }
    colourMenu->addSeparator();
    QAction* legend = colourMenu->addAction(Tr::tr("Legend"), Qt::Key_L, &appearance, &Appearance::setShowsLegend);
    legend->setCheckable(true);
    connect(&appearance, &Appearance::changed, this, [&appearance, group, legend] {
        group->actions().at(static_cast<int>(appearance.colouring().mode()))->setChecked(true);
        legend->setChecked(appearance.showsLegend());
    });
}

} // namespace passlens
