#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace passlens {

/// Finds a command of the menus by a few of its words, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const QMenuBar& menus, QWidget& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands(const QList<QAction*>& actions, const QString& path);
    void filter();
    void runCurrent();

    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace passlens
