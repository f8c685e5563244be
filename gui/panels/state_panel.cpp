#include "gui/panels/state_panel.h"

#include "core/support/tr.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/plain_text.h"

#include <QHeaderView>

namespace passlens {

StatePanel::StatePanel(Session& session) : m_session(session)
{
    setAccessibleName(Tr::tr("State"));
    setFrameShape(QFrame::NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    header()->resizeSection(0, 160);
    showHintWhenEmpty(*this, Tr::tr("While you step, the pass's candidates, groups and counters appear here."));
    connect(&session, &Session::positionChanged, this, &StatePanel::refresh);
    const auto goTo = [&session](const QTreeWidgetItem* item) {
        if (const NodeId node = item->data(0, Qt::UserRole).toInt(); item->parent() && node != none) {
            session.navigator().jumpTo(node);
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, goTo);
    connect(this, &QTreeWidget::itemActivated, this, goTo);
}

void StatePanel::refresh()
{
    constexpr std::size_t mostRows = 60;
    const int step = m_session.cursor().position() - 1;
    const std::vector<Note>& notes = m_session.trace().notes;
    std::map<QString, std::vector<const Note*>> tables;
    for (auto note = notes.begin(); note != notes.end() && note->first <= step; ++note) {
        if (step < note->end) {
            tables[note->table].push_back(&*note);
        }
    }

    clear();
    QFont bold = font();
    bold.setBold(true);
    for (auto& [title, rows] : tables) {
        auto* table = new QTreeWidgetItem(
            this,
            {title, rows.size() > mostRows ? Tr::tr("the latest %1 of %2").arg(mostRows).arg(rows.size()) : QString()});
        table->setFont(0, bold);
        rows.erase(rows.begin(), rows.end() - static_cast<int>(std::min(rows.size(), mostRows)));
        std::ranges::sort(rows, {}, [](const Note* note) { return std::pair(note->key.size(), note->key); });
        for (const Note* note : rows) {
            auto* row = new QTreeWidgetItem(table, {note->key, note->value});
            row->setData(0, Qt::UserRole, note->node);
            for (const int column : {0, 1}) {
                row->setToolTip(column, plainToolTip(note->key + u'\n' + note->value));
            }
            row->setFont(1, note->first == step ? bold : font());
        }
    }
    expandAll();
}

} // namespace passlens
