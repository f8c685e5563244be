#pragma once

#include <QScrollArea>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace passlens {

class Session;

/// The budget, the buttons that start the planner, and what its plan does.
class PlannerForm : public QScrollArea {
    Q_OBJECT

public:
    explicit PlannerForm(Session& session);

private:
    /// Returns false, and says why, if a field holds no size.
    bool readGoal();
    void plan();
    void refresh();

    Session& m_session;
    QFormLayout* m_form;
    QLineEdit* m_budget;
    QLineEdit* m_device;
    QDoubleSpinBox* m_bandwidth;
    QPushButton* m_plan;
    QPushButton* m_lowest;
    QLabel* m_fault;
    QLabel* m_result;
    QWidget* m_dimensions = nullptr;
};

} // namespace passlens
