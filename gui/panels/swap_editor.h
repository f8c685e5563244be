#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QPushButton;
class QToolButton;

namespace passlens {

class PickModel;
class Session;

/// The picks, as a list and as the text of ge.swapSpaceNodes.
class SwapEditor : public QWidget {
    Q_OBJECT

public:
    explicit SwapEditor(Session& session);

private:
    void refresh();
    void removeSelected();
    void goToPick(const QModelIndex& index);

    Session& m_session;
    PickModel* m_picks;
    QListView* m_list;
    QToolButton* m_remove;
    QLineEdit* m_text;
    QPushButton* m_copy;
    QLabel* m_stageAdvice;
};

} // namespace passlens
