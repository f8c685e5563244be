#pragma once

#include "gui/scene/scope.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace passlens {

class Session;

/// How the picture is folded, thinned out, turned and coloured.
class PresentationActions : public QObject {
    Q_OBJECT

public:
    PresentationActions(Session& session, QWidget& window);

    QMenu* const foldMenu;
    QMenu* const colourMenu;
    QAction* const hideConstants;
    QAction* const hideControlEdges;
    QAction* const sideways;

private:
    void makeSwitch(QAction& action, const QKeySequence& key, bool Presentation::* setting);
    void fillFoldMenu();
    void fillColourMenu();

    Session& m_session;
};

} // namespace passlens
