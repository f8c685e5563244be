#pragma once

#include <QToolBar>

namespace passlens {

class Session;

/// Says what the picture leaves out, and brings it back. Hidden while nothing is left out.
class ScopeBar : public QToolBar {
    Q_OBJECT

public:
    ScopeBar(Session& session, QAction& showWholeGraph, QAction& hideConstants, QAction& hideControlEdges);
};

} // namespace passlens
