#pragma once

#include <QTreeView>

namespace passlens {

class Session;

/// The shown leaf in program order, with what the pass made of each operation.
class ProgramPanel : public QTreeView {
    Q_OBJECT

public:
    explicit ProgramPanel(Session& session);

private:
    class Rows;

    void refresh();

    Session& m_session;
    Rows* m_rows;
};

} // namespace passlens
