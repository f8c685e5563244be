#include "gui/panels/changes_panel.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/scene/theme.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/plain_text.h"
#include "gui/widgets/typing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QTreeWidget>

namespace passlens {
namespace {

using Kind = ChangeGroup::Kind;

constexpr std::size_t mostRows = 1000;

Change markOf(Kind kind)
{
    return kind == Kind::Added || kind == Kind::Split || kind == Kind::EdgeAdded ? Change::Added
           : kind == Kind::Removed || kind == Kind::EdgeRemoved                  ? Change::Removed
                                                                                 : Change::Unchanged;
}

} // namespace

ChangesPanel::ChangesPanel(Session& session)
    : m_session(session), m_title(makeHintLabel()), m_list(new QTreeWidget), m_hidden(new QLineEdit)
{
    m_title->setObjectName(QStringLiteral("comparedWith"));
    m_list->setAccessibleName(Tr::tr("Changes"));
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(12);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setTextElideMode(Qt::ElideMiddle);
    showHintWhenEmpty(*m_list, Tr::tr("No changes to list. Go to another stage, or choose File › Compare With."));
    m_hidden->setObjectName(QStringLiteral("hiddenAttributes"));
    m_hidden->setPlaceholderText(Tr::tr("Attributes to hide, such as _tbe*, size"));
    m_hidden->setAccessibleName(Tr::tr("Attributes to hide"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_hidden);

    applyWhenTyped(*m_hidden, [this](const QString& text) {
        m_session.hideAttributes(text.split(QRegularExpression("[, ]+"), Qt::SkipEmptyParts));
    });
    connect(&session, &Session::traceChanged, this, &ChangesPanel::refresh);
    connect(&session, &Session::hiddenAttributesChanged, this, [this] {
        if (!m_hidden->hasFocus()) {
            m_hidden->setText(m_session.hiddenAttributes().join(u", "));
        }
    });
    connect(m_list, &QTreeWidget::itemExpanded, this, &ChangesPanel::listEntries);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] { goTo(m_list->selectedItems().value(0)); });
    connect(m_list, &QWidget::customContextMenuRequested, this, &ChangesPanel::showMenu);
}

void ChangesPanel::refresh()
{
    if (std::exchange(m_listed, m_session.comparison()) == m_listed) {
        return;
    }
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_title->clear();
    if (!m_listed) {
        return;
    }
    m_title->setText(m_listed->overlay ? Tr::tr("Since %1").arg(breakable(printable(m_listed->baseTitle.toStdString())))
                     : m_listed->diff.empty()
                         ? Tr::tr("The replay gives exactly GE's result.")
                         : Tr::tr("The replay differs from GE's result. Compared with GE's, it has:"));
    for (const ChangeGroup& group : std::span(m_listed->groups).first(std::min(mostRows, m_listed->groups.size()))) {
        auto* row = new QTreeWidgetItem(m_list, {group.title});
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        row->setToolTip(0, plainToolTip(group.title));
        if (const QColor colour = Theme::current().colourOf(markOf(group.kind)); colour.isValid()) {
            row->setForeground(0, colour);
        }
    }
    if (m_listed->groups.size() > mostRows) {
        (new QTreeWidgetItem(m_list, {Tr::tr("and %1 more").arg(m_listed->groups.size() - mostRows)}))
            ->setDisabled(true);
    }
}

const ChangeGroup& ChangesPanel::groupOf(const QTreeWidgetItem* row) const
{
    return m_listed->groups[m_list->indexFromItem(row->parent() ? row->parent() : row).row()];
}

void ChangesPanel::listEntries(QTreeWidgetItem* group)
{
    const std::vector<ChangeGroup::Entry>& entries = groupOf(group).entries;
    for (auto index = static_cast<std::size_t>(group->childCount()); index < std::min(mostRows + 1, entries.size());
         ++index) {
        const QString text = index == mostRows ? Tr::tr("and %1 more").arg(entries.size() - mostRows)
                                               : entries[index].subject + "   " + entries[index].detail;
        (new QTreeWidgetItem(group, {text}))->setToolTip(0, plainToolTip(text));
    }
}

/// A group stands for all of its entries.
void ChangesPanel::goTo(const QTreeWidgetItem* row)
{
    if (!row) {
        return;
    }
    const ChangeGroup& group = groupOf(row);
    const bool hasGhosts = m_session.showsOverlay();
    std::vector<NodeId> nodes;
    std::vector<EdgeId> edges;
    for (const ChangeGroup::Entry& entry : row->parent()
                                               ? std::span(group.entries).subspan(m_list->indexFromItem(row).row(), 1)
                                               : std::span(group.entries)) {
        if (group.kind == Kind::EdgeAdded || group.kind == Kind::EdgeRemoved) {
            edges.push_back(group.kind == Kind::EdgeAdded ? m_listed->diff.edgesAdded[entry.id]
                            : hasGhosts                   ? m_listed->overlay->removedEdges[entry.id]
                                                          : none);
        } else {
            nodes.push_back(group.kind != Kind::Removed ? entry.id
                            : hasGhosts                 ? m_listed->overlay->idOfOld[entry.id]
                                                        : none);
        }
    }
    std::erase(nodes, none);
    std::erase(edges, none);
    const Elements elements = Elements(nodes, edges).within(m_session.model());
    m_session.select(elements);
    m_session.reveal(elements.nodesTouched(m_session.model()));
}

void ChangesPanel::showMenu(QPoint place)
{
    const QTreeWidgetItem* row = m_list->itemAt(place);
    const std::string key = row && !row->isDisabled() ? groupOf(row).key : "";
    if (!key.empty()) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(Tr::tr("&Hide Changes of %1").arg(plainMenuText(printable(key))), this, [this, key] {
            m_session.hideAttributes(m_session.hiddenAttributes() + QStringList{QString::fromStdString(key)});
        });
        menu->popup(m_list->viewport()->mapToGlobal(place));
    }
}

} // namespace passlens
