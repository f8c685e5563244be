#pragma once

#include "gui/panels/step_model.h"

#include <QTreeView>

namespace passlens {

class Session;

/// The list of steps. Its current row is the cursor.
class StepsPanel : public QTreeView {
    Q_OBJECT

public:
    explicit StepsPanel(Session& session);

private:
    void showTrace();
    void showPosition();

    Session& m_session;
    StepModel* m_steps;
    bool m_isSyncing = false;
};

} // namespace passlens
