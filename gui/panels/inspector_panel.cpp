#include "gui/panels/inspector_panel.h"

#include "core/support/tr.h"
#include "gui/panels/origin_action.h"
#include "gui/scene/theme.h"
#include "gui/session/navigator.h"
#include "gui/session/notes.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/plain_text.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTreeWidget>

namespace passlens {
namespace {

class RowItem : public QTreeWidgetItem {
public:
    explicit RowItem(InspectorRow shown) : row(std::move(shown))
    {
        setChildIndicatorPolicy(row.children ? ShowIndicator : DontShowIndicator);
    }

    QVariant data(int column, int role) const override
    {
        const QColor changeColour = Theme::current().colourOf(row.change);
        if (role == Qt::DisplayRole) {
            const QChar sign = signOf(row.change);
            return column == 1 ? row.value : sign.isNull() ? row.name : sign + QString(u' ') + row.name;
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip((row.name + u'\n' + row.value).trimmed());
        }
        if (role == Qt::ForegroundRole && (changeColour.isValid() || (column == 1 && row.link != none))) {
            return changeColour.isValid() ? changeColour : Theme::current().selection;
        }
        if (role == Qt::FontRole && !parent() && row.children) {
            QFont font;
            font.setBold(true);
            return font;
        }
        return {};
    }

    InspectorRow row;
};

InspectorRow& rowOf(QTreeWidgetItem* item)
{
    return static_cast<RowItem*>(item)->row;
}

} // namespace

InspectorPanel::InspectorPanel(Session& session)
    : m_session(session), m_title(makeHeading()), m_subtitle(makePlainLabel()), m_note(makePlainLabel()),
      m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(Tr::tr("Properties"));
    m_tree->setHeaderLabels({Tr::tr("Name"), Tr::tr("Value")});
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->header()->resizeSection(0, 135);
    showHintWhenEmpty(*m_tree, Tr::tr("Click a node or an edge to see its ports, tensors and attributes."));

    auto* copy = new QAction(Tr::tr("Copy Value"), m_tree);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(copy);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this, copy](QPoint place) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(copy);
        const std::optional<Subject> subject =
            m_tree->currentItem() ? rowOf(m_tree->currentItem()).subject : std::nullopt;
        if (subject && (subject->node != none || subject->edge != none)) {
            addOriginAction(*menu, m_session, *subject);
        }
        menu->popup(m_tree->viewport()->mapToGlobal(place));
    });
    connect(copy, &QAction::triggered, this, [this] {
        if (QTreeWidgetItem* item = m_tree->currentItem()) {
            QApplication::clipboard()->setText(rowOf(item).value);
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(3);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addWidget(m_note);
    m_note->setObjectName(QStringLiteral("note"));
    m_note->setFrameShape(QFrame::StyledPanel);
    m_note->setMargin(4);
    layout->addSpacing(3);
    layout->addWidget(m_tree, 1);

    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (item->childCount() == 0 && rowOf(item).children) {
            addRows(*item, rowOf(item).children());
        }
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (const NodeId node = rowOf(item).link; node != none) {
            m_session.navigator().jumpTo(node);
        }
    });
    connect(&session, &Session::selectionChanged, this, &InspectorPanel::refresh);
    connect(&session.notes(), &Notes::changed, this, &InspectorPanel::refresh);
    connect(&session, &Session::positionChanged, this, &InspectorPanel::refresh);
}

void InspectorPanel::refresh()
{
    constexpr qsizetype longestSubtitle = 400;
    const bool isSameSubject = std::exchange(m_inspected, m_session.selection()) == m_session.selection();
    const int scrolledTo = isSameSubject ? m_tree->verticalScrollBar()->value() : 0;
    InspectorPage page = inspect(m_session.cursor(), m_inspected, m_session.scope().graph);
    if (page.subtitle.size() > longestSubtitle) {
        page.rows.insert(page.rows.begin(), {Tr::tr("Name"), page.subtitle});
        page.subtitle = page.subtitle.left(longestSubtitle) + u'…';
    }
    m_title->setText(page.title.left(longestSubtitle));
    m_subtitle->setText(page.subtitle);
    m_subtitle->setToolTip(plainToolTip(page.subtitle));
    m_subtitle->setVisible(!page.subtitle.isEmpty());
    m_note->setText(m_inspected.nodes().size() == 1
                        ? breakable(m_session.notes().of(m_inspected.nodes().front()).left(2000))
                        : QString());
    m_note->setVisible(!m_note->text().isEmpty());
    m_tree->clear();
    addRows(*m_tree->invisibleRootItem(), std::move(page.rows));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolledTo);
}

void InspectorPanel::addRows(QTreeWidgetItem& parent, std::vector<InspectorRow> rows)
{
    QList<QTreeWidgetItem*> items;
    for (InspectorRow& row : rows) {
        items += new RowItem(std::move(row));
    }
    parent.addChildren(items);
    for (QTreeWidgetItem* item : std::as_const(items)) {
        if (rowOf(item).startsOpen) {
            item->setExpanded(true);
        }
    }
}

} // namespace passlens
