#pragma once

#include "gui/widgets/icons.h"

#include <QAction>

namespace passlens {

/// An action whose tooltip names its key. It takes its object name from its icon, if it has one.
inline QAction* makeAction(QObject* owner, const char* icon, const QString& text, const QKeySequence& key,
                           const std::function<void()>& run)
{
    auto* action = new QAction(icon ? iconNamed(icon) : QIcon(), text, owner);
    action->setObjectName(QLatin1String(icon));
    action->setShortcut(key);
    if (!key.isEmpty()) {
        action->setToolTip(QStringLiteral("%1  ( %2 )").arg(action->toolTip(), key.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

} // namespace passlens
