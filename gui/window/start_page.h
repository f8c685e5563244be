#pragma once

#include <QWidget>

namespace passlens {

class WorkspaceActions;

/// What the window shows until a file is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(WorkspaceActions& workspace, QAction& open, QAction& openFolder);
};

} // namespace passlens
