#include "gui/panels/outline_panel.h"

#include "core/support/tr.h"
#include "gui/panels/outline_model.h"
#include "gui/session/navigator.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace passlens {

OutlinePanel::OutlinePanel(Session& session) : m_session(session), m_model(new OutlineModel(this))
{
    setAccessibleName(Tr::tr("Outline"));
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideLeft);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(QStringLiteral("000,000")) + 4);
    showHintWhenEmpty(*this, Tr::tr("This picture is not folded. Choose View › Fold By to see its groups here."));

    for (const bool isOpen : {true, false}) {
        connect(this, isOpen ? &QTreeView::expanded : &QTreeView::collapsed, this,
                [this, isOpen](const QModelIndex& index) {
                    if (isOpen) {
                        m_expanded.emplace_back(index);
                    }
                    if (!m_isMirroring) {
                        m_session.navigator().setFoldOpen(m_model->foldAt(index), isOpen);
                    }
                });
    }
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &OutlinePanel::goTo);
    connect(&session, &Session::sceneChanged, this, &OutlinePanel::mirrorFolds);
    connect(&session, &Session::selectionChanged, this, &OutlinePanel::mirrorSelection);
}

void OutlinePanel::mirrorFolds()
{
    const QScopedValueRollback mirroring(m_isMirroring, true);
    const VisibleGraph& visible = m_session.scene()->visible();
    if (visible.folds.get() != m_model->tree()) {
        m_model->setTree(visible.folds,
                         {m_session.cursor().sharedTrace(), &m_session.trace().startOf(visible.scope.epoch)});
        m_expanded.clear();
    }
    scheduleDelayedItemsLayout(); // or each change below would lay the tree out again
    std::erase_if(m_expanded, [&](const QPersistentModelIndex& index) {
        setExpanded(index,
                    isExpanded(index) && visible.openFolds.contains(visible.folds->fold(m_model->foldAt(index)).key));
        return !isExpanded(index);
    });
    for (const std::string& key : visible.openFolds) {
        expand(m_model->indexOfFold(visible.folds->find(key)));
    }
    mirrorSelection();
}

void OutlinePanel::mirrorSelection()
{
    const QScopedValueRollback mirroring(m_isMirroring, true);
    const VisibleGraph& visible = m_session.scene()->visible();
    const int box =
        visible.folds && visible.folds.get() == m_model->tree() ? m_session.navigator().selectedBox() : none;
    if (box != none && !hasFocus()) {
        const NodeId node = visible.nodeOfBox[box];
        setCurrentIndex(node != none ? m_model->indexOfNode(node) : m_model->indexOfFold(visible.foldOfBox[box]));
        scrollTo(currentIndex(), PositionAtCenter);
    }
}

void OutlinePanel::goTo(const QModelIndex& index)
{
    if (m_isMirroring || !index.isValid()) {
        return;
    }
    if (const FoldId fold = m_model->foldAt(index); fold != none) {
        m_session.navigator().goToFold(fold);
    } else {
        m_session.navigator().jumpTo(m_model->nodeAt(index));
    }
}

} // namespace passlens
