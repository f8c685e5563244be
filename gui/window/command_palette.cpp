#include "gui/window/command_palette.h"

#include "core/support/tr.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QTreeWidget>

namespace passlens {
namespace {

class Command : public QTreeWidgetItem {
public:
    Command(QAction& menuEntry, const QString& title)
        : QTreeWidgetItem({title, menuEntry.shortcut().toString(QKeySequence::NativeText)}), action(&menuEntry)
    {
    }

    QPointer<QAction> action;
};

QString withoutMnemonic(const QAction& action)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(&)|&)"));
    return action.text().replace(mnemonic, QStringLiteral("\\1"));
}

} // namespace

CommandPalette::CommandPalette(const QMenuBar& menus, QWidget& window)
    : QDialog(&window), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Commands"));
    resize(560, 380);
    m_words->setObjectName(QStringLiteral("command"));
    m_words->setAccessibleName(Tr::tr("Commands"));
    m_words->setPlaceholderText(Tr::tr("Type a few words of a command"));
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);

    addCommands(menus.actions(), {});
    filter();
    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
    } else if (const QTreeWidgetItem* current = m_list->currentItem()) {
        QTreeWidgetItem* next = event->key() == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current);
        m_list->setCurrentItem(next ? next : m_list->currentItem());
    }
}

void CommandPalette::addCommands(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (!action->isEnabled() || action->isSeparator()) {
            continue;
        }
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            addCommands(menu->actions(), path + withoutMnemonic(*action) + " › ");
        } else {
            m_list->addTopLevelItem(new Command(*action, path + withoutMnemonic(*action)));
        }
    }
}

void CommandPalette::filter()
{
    const QStringList words = m_words->text().split(u' ', Qt::SkipEmptyParts);
    m_list->setCurrentItem(nullptr);
    for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(std::ranges::any_of(
            words, [&](const QString& word) { return !item->text(0).contains(word, Qt::CaseInsensitive); }));
        m_list->setCurrentItem(item->isHidden() ? m_list->currentItem() : item);
    }
}

void CommandPalette::runCurrent()
{
    if (const auto* command = static_cast<Command*>(m_list->currentItem()); command && command->action) {
        QMetaObject::invokeMethod(command->action, &QAction::trigger, Qt::QueuedConnection); // once this has gone
        accept();
    }
}

} // namespace passlens
