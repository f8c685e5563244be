#pragma once

#include <QWidget>

#include <memory>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace passlens {

class Session;
struct ChangeGroup;
struct Comparison;

/// What differs from the other stage or file, with like changes in one group.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Session& session);

private:
    void refresh();
    /// For the row of a group, or of one of its entries.
    const ChangeGroup& groupOf(const QTreeWidgetItem* row) const;
    void listEntries(QTreeWidgetItem* group);
    void goTo(const QTreeWidgetItem* row);
    void showMenu(QPoint place);

    Session& m_session;
    std::shared_ptr<const Comparison> m_listed;
    QLabel* m_title;
    QTreeWidget* m_list;
    QLineEdit* m_hidden;
};

} // namespace passlens
