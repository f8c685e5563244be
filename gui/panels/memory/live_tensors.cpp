#include "gui/panels/memory/live_tensors.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/scene/theme.h"
#include "gui/session/memory_watch.h"
#include "gui/session/swap_picks.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/plain_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

#include <unordered_set>

namespace passlens {

class LiveTensors::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(MemoryEstimatePtr newEstimate, int newTime)
    {
        beginResetModel();
        estimate = std::move(newEstimate);
        time = newTime;
        blocks = estimate ? estimate->profile.liveAt(time) : std::vector<int>();
        endResetModel();
    }

    const MemoryBlock& blockAt(const QModelIndex& index) const { return estimate->profile.blocks[blocks[index.row()]]; }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(blocks.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const MemoryBlock& block = blockAt(index);
        const QString size = block.bytes ? formatBytes(*block.bytes) : Tr::tr("unknown");
        switch (role) {
        case Qt::DisplayRole:
            return index.column() == 0        ? estimate->nameOfBlock(block)
                   : block.pool == Pool::Host ? Tr::tr("%1, host").arg(size)
                                              : size;
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight));
        case Qt::ForegroundRole:
            return block.pool == Pool::Host ? QVariant(Theme::current().hostMemory) : QVariant();
        case Qt::ToolTipRole:
            return plainToolTip(toolTipFor(block));
        case Qt::UserRole:
            return block.pool == Pool::Device ? static_cast<qlonglong>(block.bytes.value_or(0)) : 0;
        default:
            return {};
        }
    }

    MemoryEstimatePtr estimate;
    int time = 0;
    std::vector<int> blocks;

private:
    QString toolTipFor(const MemoryBlock& block) const
    {
        const Model& model = *estimate->model;
        const TensorDescPtr& desc = model.op(block.tensor.node).output(block.tensor.port).desc;
        return QStringList{estimate->nameOfBlock(block), desc ? describeTensor(*desc) : QString(),
                           block.hold == Hold::UntilLastRead
                               ? Tr::tr("Last read by %1").arg(nameOf(model, block.lastReader))
                               : Tr::tr("Never released, because of %1").arg(nameOf(model, block.holder))}
            .join(u'\n');
    }
};

LiveTensors::LiveTensors(Session& session)
    : m_session(session), m_rows(new Rows(this)), m_heading(makePlainLabel()), m_view(new QTreeView),
      m_swap(new QAction(Tr::tr("Swap to Host"), this)), m_bind(new QAction(Tr::tr("Set Shape…"), this))
{
    m_heading->setObjectName(QStringLiteral("liveHeading"));
    m_view->setObjectName(QStringLiteral("liveTensors"));
    m_view->setAccessibleName(Tr::tr("Live tensors"));
    m_view->setModel(m_rows);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setHeaderHidden(true);
    m_view->setTextElideMode(Qt::ElideLeft);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->header()->resizeSection(1, fontMetrics().horizontalAdvance(Tr::tr("%1, host").arg(u"0000 MiB")) + 10);
    m_view->addActions({m_swap, m_bind});
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    showHintWhenEmpty(*m_view, Tr::tr("Click the curve to list the tensors that are live there."));

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_swap, m_bind}) {
        auto* button = new QToolButton;
        button->setObjectName(action == m_swap ? "swapTensor" : "setShape");
        button->setDefaultAction(action);
        action->setEnabled(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_heading);
    layout->addWidget(m_view, 1);
    layout->addLayout(buttons);

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LiveTensors::goToSelection);
    connect(m_swap, &QAction::triggered, this, [this] { addSwapPicks(m_session, swapsForSelection()); });
    connect(m_bind, &QAction::triggered, this, &LiveTensors::askForShape);
}

void LiveTensors::list(MemoryEstimatePtr estimate, int time)
{
    if (estimate == m_rows->estimate && time == m_rows->time) {
        return;
    }
    const bool isEmpty = !estimate || estimate->profile.order.empty();
    m_heading->setText(isEmpty
                           ? QString()
                           : (time == estimate->profile.peakTime ? Tr::tr("%1 at the peak, %2") : Tr::tr("%1 at %2"))
                                 .arg(formatBytes(estimate->profile.device[time]),
                                      breakable(nameOf(*estimate->model, estimate->profile.order[time]))));
    m_rows->reset(std::move(estimate), time);
    m_swap->setEnabled(false);
    m_bind->setEnabled(false);
}

std::vector<EdgeId> LiveTensors::laterReads() const
{
    if (!m_rows->estimate || !m_session.memory().isCurrent()) {
        return {};
    }
    std::unordered_set<int> selected;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows()) {
        selected.insert(m_rows->blocks[index.row()]);
    }
    const MemoryEstimate& estimate = *m_rows->estimate;
    std::vector<EdgeId> edges = estimate.edgesLiveAt(m_rows->time);
    std::erase_if(edges, [&](EdgeId id) {
        const Edge& edge = estimate.model->edge(id);
        return !selected.contains(estimate.profile.blockIndexOf(edge.from)) ||
               estimate.profile.timeOf[edge.to.node] == m_rows->time;
    });
    return edges;
}

std::vector<SwapItem> LiveTensors::swapsForSelection() const
{
    std::vector<SwapItem> items;
    for (const EdgeId id : laterReads()) {
        const Model& model = *m_rows->estimate->model;
        const Edge& edge = model.edge(id);
        if (model.node(edge.to.node).graph == rootGraph &&
            m_rows->estimate->profile.blockOf(edge.from).hold == Hold::UntilLastRead) {
            items.push_back(swapItemFor(m_session, id));
        }
    }
    std::erase_if(items, [](const SwapItem& item) { return item.edge == none; });
    return items;
}

const MemoryBlock* LiveTensors::currentBlock() const
{
    const QModelIndex index = m_view->selectionModel()->selectedRows().value(0);
    return index.isValid() && m_session.memory().isCurrent() ? &m_rows->blockAt(index) : nullptr;
}

void LiveTensors::goToSelection()
{
    const MemoryBlock* block = currentBlock();
    m_swap->setEnabled(!swapsForSelection().empty());
    m_swap->setToolTip(m_swap->isEnabled() ? Tr::tr("Swap it for the nodes that read it later")
                                           : Tr::tr("GE can free only a tensor that a node of the root graph reads "
                                                    "later, and that it does not hold for the whole run."));
    m_bind->setEnabled(block && !block->bytes);
    if (block) {
        m_session.select(Elements({block->tensor.node}, laterReads()));
        m_session.reveal({block->tensor.node});
    }
}

void LiveTensors::askForShape()
{
    const MemoryBlock* block = currentBlock();
    if (!block) {
        return;
    }
    const Operator& op = m_rows->estimate->model->op(block->tensor.node);
    const TensorDescPtr& desc = op.output(block->tensor.port).desc;
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Set Shape"));
    dialog->setLabelText(Tr::tr("The tensor's dimensions, such as 8,128,768:"));
    dialog->setTextValue(desc ? describeShape(*desc).replace(u'×', u',') : QString());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, key = op.name + ':' + std::to_string(block->tensor.port)](const QString& shape) {
                const std::string before = m_session.options().text(dimensionsOption);
                m_session.setOption(dimensionsOption,
                                    (before.empty() ? before : before + ';') + key + '=' + shape.toStdString(),
                                    Tr::tr("Set Shape"));
            });
    dialog->open();
}

} // namespace passlens
