#pragma once

#include "core/passes/swap/swap_list.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QToolButton;

namespace passlens {

class Session;

/// The picks, as a list and as the text of ge.swapSpaceNodes.
class SwapEditor : public QWidget {
    Q_OBJECT

public:
    explicit SwapEditor(Session& session);

private:
    void refresh();

    void removeSelected();
    void goToPick(int row);

    Session& m_session;
    std::vector<SwapItem> m_picks;
    QListWidget* m_list;
    QToolButton* m_remove;
    QLineEdit* m_text;
    QPushButton* m_copy;
    QLabel* m_stageAdvice;
};

} // namespace passlens
