#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace passlens {

class Session;
class Stages;

/// The timeline of a folder of dumps.
class StagesPanel : public QWidget {
    Q_OBJECT

public:
    explicit StagesPanel(Session& session);

signals:
    /// `proceed` gives up the user's work. The receiver runs it once nothing unsaved is in the way.
    void consentNeeded(const std::function<void()>& proceed);

private:
    void chooseTimeline(int index);
    void replaySwap();
    void refresh();
    void listStages();
    QTreeWidgetItem* makeRow(int stage) const;
    void goTo(const QTreeWidgetItem* row);
    void showMenu(QPoint place);

    Session& m_session;
    Stages& m_stages;
    QComboBox* m_timelines;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    QPushButton* m_replay;
    QPushButton* m_carry;
    QLabel* m_pinned;
    QPushButton* m_unpin;
    QTimer m_refresh;
    int m_listedCurrent = -1;
};

} // namespace passlens
