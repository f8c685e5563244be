#include "gui/window/breadcrumb.h"

#include "core/graph/queries.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QMenu>
#include <QToolButton>

namespace passlens {

Breadcrumb::Breadcrumb(Session& session) : m_session(session)
{
    setIconSize({16, 16});

    auto* graphs = new QMenu(this);
    graphs->setStyleSheet(QStringLiteral("QMenu { menu-scrollable: 1; }"));
    connect(graphs, &QMenu::aboutToShow, this, [this, graphs] {
        graphs->clear();
        for (const GraphId graph : m_session.model().graphs()) {
            graphs->addAction(actionToEnter(graph, {}, graphs));
        }
    });
    auto* all = new QToolButton;
    all->setIcon(iconNamed("graph"));
    all->setToolTip(Tr::tr("All graphs of this file"));
    all->setAccessibleName(all->toolTip());
    all->setMenu(graphs);
    all->setPopupMode(QToolButton::InstantPopup);
    addWidget(all);
    addSeparator();

    hide();
    connect(&session, &Session::sceneChanged, this, &Breadcrumb::refresh);
}

void Breadcrumb::refresh()
{
    qDeleteAll(std::exchange(m_crumbs, {}));
    for (const GraphId graph : pathToGraph(m_session.model(), m_session.scope().graph)) {
        m_crumbs += actionToEnter(graph, m_crumbs.isEmpty() ? QString() : QStringLiteral("›  "), this);
    }
    for (const GraphId graph : m_session.scope().beside) {
        m_crumbs += actionToEnter(graph, QStringLiteral("|  "), this);
    }
    addActions(m_crumbs);
    setVisible(m_session.model().graphCount() > 1);
}

QAction* Breadcrumb::actionToEnter(GraphId graph, const QString& text, QObject* owner)
{
    const QString name = printable(m_session.model().graph(graph).header.name);
    auto* action = new QAction(text + (name.isEmpty() ? Tr::tr("(unnamed graph)") : plainMenuText(name)), owner);
    action->setIconText(action->text());
    action->setToolTip(plainToolTip(name));
    QFont font = action->font();
    font.setBold(m_session.scope().shows(graph));
    action->setFont(font);
    connect(action, &QAction::triggered, this, [this, graph] { m_session.navigator().enterGraph(graph); });
    return action;
}

} // namespace passlens
