#pragma once

#include <QTreeWidget>

namespace passlens {

class Session;

/// The pass's working state at the cursor: its candidates, groups and counters.
class StatePanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit StatePanel(Session& session);

private:
    void refresh();

    Session& m_session;
};

} // namespace passlens
