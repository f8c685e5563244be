#pragma once

#include "core/passes/batch/gears.h"
#include "core/passes/registry.h"

#include <QDialog>

class QCheckBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace passlens {

class Session;

/// Asks which dimensions of some graph inputs vary, and for the gears. Accepting it starts the batching pipeline.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    BatchDialog(Session& session, const std::vector<NodeId>& inputs, QWidget* parent);

private:
    struct Dimension {
        QSpinBox* size;
        QCheckBox* varies;
    };

    void addInput(QGridLayout& grid, NodeId node);
    InputShapeList markedShapes() const;
    Pipeline pipeline() const;
    void refresh();

    Session& m_session;
    std::vector<std::pair<NodeId, std::vector<Dimension>>> m_inputs;
    QLabel* m_gearsLabel;
    QLineEdit* m_gears;
    QLabel* m_error;
    QLabel* m_flags;
    QPushButton* m_correct;
    QPushButton* m_accept = nullptr;
    QString m_corrected;
};

} // namespace passlens
