#pragma once

#include <QWidget>

namespace passlens {

class Session;

/// What the window shows until a file is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Session& session, QAction& open, QAction& openFolder);
};

} // namespace passlens
