#include "gui/window/search_field.h"

#include "core/support/tr.h"
#include "gui/session/search.h"
#include "gui/session/session.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace passlens {

SearchField::SearchField(Session& session) : m_session(session), m_count(makeHintLabel())
{
    setObjectName(QStringLiteral("search"));
    setAccessibleName(Tr::tr("Search"));
    setPlaceholderText(Tr::tr("Search nodes  (Ctrl+F)"));
    setMinimumWidth(180);
    setMaximumWidth(420);
    addAction(iconNamed("search"), QLineEdit::LeadingPosition)->setText(Tr::tr("Search"));
    m_count->setObjectName(QStringLiteral("hitCount"));
    m_count->setWordWrap(false);
    m_count->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(m_count, 0, Qt::AlignRight);

    connect(this, &QLineEdit::textChanged, &session.search(), &Search::setText);
    connect(&session.search(), &Search::changed, this, &SearchField::showCount);
    connect(&session, &Session::selectionChanged, this, &SearchField::showCount);
}

bool SearchField::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down &&
        key != Qt::Key_Up) {
        return QLineEdit::event(event);
    }
    event->accept(); // before the window's own use of these keys
    if (event->type() == QEvent::KeyPress && key == Qt::Key_Escape) {
        clear();
        emit left();
    } else if (event->type() == QEvent::KeyPress) {
        const bool goesBack =
            key == Qt::Key_Up || static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier);
        m_session.search().goToNext(goesBack ? Direction::Backward : Direction::Forward);
    }
    return true;
}

void SearchField::showCount()
{
    const Search& search = m_session.search();
    const auto count = static_cast<int>(search.hits().nodes().size());
    m_count->setText(text().trimmed().isEmpty() || !search.fault().isEmpty() ? QString()
                     : search.currentHit() == none ? Tr::tr("%1 found").arg(count)
                                                   : Tr::tr("%1 of %2").arg(search.currentHit() + 1).arg(count));
    setTextMargins(0, 0, m_count->sizeHint().width() + 6, 0);
}

} // namespace passlens
