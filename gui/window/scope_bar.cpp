#include "gui/window/scope_bar.h"

#include "core/support/tr.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"
#include "gui/widgets/icons.h"

#include <QSpinBox>

namespace passlens {

ScopeBar::ScopeBar(Session& session, QAction& showWholeGraph, QAction& hideConstants, QAction& hideControlEdges)
{
    setAccessibleName(Tr::tr("What is left out"));
    setIconSize({14, 14});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto addChip = [this](const QString& text, QAction& undo) {
        QAction* chip = addAction(iconNamed("close"), text, &undo, &QAction::trigger);
        chip->setToolTip(Tr::tr("Show what is left out"));
        return chip;
    };
    QAction* isolated = addChip({}, showWholeGraph);
    auto* hops = new QSpinBox;
    hops->setObjectName(QStringLiteral("hops"));
    hops->setAccessibleName(Tr::tr("Hops"));
    hops->setPrefix(Tr::tr("Hops") + ": ");
    hops->setRange(1, 999);
    hops->setValue(session.navigator().hops());
    QAction* hopsPlace = addWidget(hops);
    QAction* constants = addChip(Tr::tr("Constants are hidden"), hideConstants);
    QAction* controlEdges = addChip(Tr::tr("Control edges are hidden"), hideControlEdges);
    hide();

    connect(hops, &QSpinBox::valueChanged, &session.navigator(), &Navigator::setHops);
    connect(&session, &Session::sceneChanged, this, [=, this, &session] {
        const Scope& scope = session.scope();
        isolated->setText(
            Tr::tr("Isolated: %Ln node(s)", nullptr, static_cast<int>(session.scene()->layout().boxes.size())));
        isolated->setVisible(scope.isIsolated);
        hopsPlace->setVisible(scope.isIsolated && session.navigator().isolatesByHops());
        constants->setVisible(scope.presentation.hidesConstants);
        controlEdges->setVisible(scope.presentation.hidesControlEdges);
        setVisible(scope.isIsolated || scope.presentation.hidesConstants || scope.presentation.hidesControlEdges);
    });
}

} // namespace passlens
