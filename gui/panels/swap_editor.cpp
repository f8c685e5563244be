#include "gui/panels/swap_editor.h"

#include "core/passes/swap/swap_stage.h"
#include "core/support/tr.h"
#include "gui/panels/option_message.h"
#include "gui/panels/pick_model.h"
#include "gui/session/samples.h"
#include "gui/session/swap_picks.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"
#include "gui/widgets/typing.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace passlens {
namespace {

/// Asks for three rows, where a plain list would ask for ten.
class ShortList : public QListView {
public:
    QSize sizeHint() const override { return {100, 4 * fontMetrics().lineSpacing()}; }
};

/// A line edit lays out all of its text, which would stall the window.
constexpr qsizetype longestEditableList = 50'000;

} // namespace

SwapEditor::SwapEditor(Session& session)
    : m_session(session), m_picks(new PickModel(session, this)), m_list(new ShortList), m_remove(new QToolButton),
      m_text(new QLineEdit), m_copy(new QPushButton(Tr::tr("Copy"))), m_stageAdvice(makeHintLabel())
{
    m_list->setModel(m_picks);
    m_list->setAccessibleName(Tr::tr("Inputs to swap"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::MinimumExpanding);
    showHintWhenEmpty(*m_list, Tr::tr("Right-click an edge or a node, and choose Swap to Host."));

    auto* remove = new QAction(iconNamed("remove"), Tr::tr("Remove the selected picks"), this);
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    remove->setEnabled(false);
    m_list->addAction(remove);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_remove->setDefaultAction(remove);
    m_remove->setAutoRaise(true);

    m_text->setObjectName(QLatin1String(swapListOption));
    m_text->setAccessibleName(QLatin1String(swapListOption));
    m_text->setMaxLength(std::numeric_limits<int>::max());

    m_copy->setToolTip(Tr::tr("Copy the value for a real compile"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeHeading(Tr::tr("Swap to host")), 0, 0);
    layout->addWidget(m_remove, 0, 1, Qt::AlignRight);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->addWidget(makePlainLabel(QLatin1String(swapListOption)), 2, 0, 1, 2);
    layout->addWidget(m_text, 3, 0);
    layout->addWidget(m_copy, 3, 1);
    layout->addWidget(new OptionMessage(session, swapListOption), 4, 0, 1, 2);
    layout->addWidget(m_stageAdvice, 5, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);

    applyWhenTyped(
        *m_text, [this](const QString& text) { setSwapList(m_session, text.toStdString(), Tr::tr("Edit swap list")); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(QString::fromStdString(m_session.options().text(swapListOption)));
    });
    connect(remove, &QAction::triggered, this, &SwapEditor::removeSelected);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, remove,
            [this, remove] { remove->setEnabled(m_list->selectionModel()->hasSelection()); });
    connect(m_picks, &PickModel::modelReset, remove, [remove] { remove->setEnabled(false); });
    connect(m_list, &QListView::clicked, this, &SwapEditor::goToPick);
    connect(m_list, &QListView::activated, this, &SwapEditor::goToPick);
    connect(&session, &Session::pipelineChanged, this, &SwapEditor::refresh);
}

void SwapEditor::refresh()
{
    const Document& document = m_session.document();
    const QString text = QString::fromStdString(m_session.options().text(swapListOption));
    const bool isEditable = text.size() <= longestEditableList;
    m_text->setReadOnly(!isEditable);
    m_text->setPlaceholderText(isEditable ? Tr::tr("name:index;name:index") : Tr::tr("Too long to edit here"));
    if (text != m_text->text()) {
        m_text->setText(isEditable ? text : QString());
    }
    m_copy->setEnabled(!text.isEmpty());
    m_stageAdvice->setText(isSample(document.path) || text.isEmpty() ? QString()
                                                                     : breakable(swapStageAdvice(document.stage)));
    m_stageAdvice->setVisible(!m_stageAdvice->text().isEmpty());
}

void SwapEditor::removeSelected()
{
    std::vector<SwapItem> unwanted;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows()) {
        unwanted.push_back(m_picks->pickAt(index));
    }
    removeSwapPicks(m_session, unwanted);
}

void SwapEditor::goToPick(const QModelIndex& index)
{
    if (const EdgeId id = m_picks->pickAt(index).edge; id != none) {
        const Edge edge = m_session.model().edge(id);
        m_session.select(Elements({}, {id}));
        m_session.reveal({edge.to.node, edge.from.node});
    }
}

} // namespace passlens
