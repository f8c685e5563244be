#include "gui/panels/steps_panel.h"

#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"

#include <QScopedValueRollback>

namespace passlens {

StepsPanel::StepsPanel(Session& session) : m_session(session), m_steps(new StepModel(this))
{
    setAccessibleName(Tr::tr("Steps"));
    setModel(m_steps);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setFrameShape(QFrame::NoFrame);
    showHintWhenEmpty(*this, Tr::tr("When a pass runs, each of its decisions is listed here."));

    connect(&session, &Session::traceChanged, this, &StepsPanel::showTrace);
    connect(&session, &Session::positionChanged, this, &StepsPanel::showPosition);
    const auto seekTo = [this](const QModelIndex& index) {
        if (!m_isSyncing && index.isValid()) {
            const QScopedValueRollback syncing(m_isSyncing, true);
            m_session.seek(m_steps->stepAt(index) + 1);
        }
    };
    connect(this, &QTreeView::clicked, this, seekTo);
    // Taking the focus makes the first row current without selecting it, and must not move the cursor.
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [seekTo](const QItemSelection& selected) { seekTo(selected.indexes().value(0)); });
}

void StepsPanel::showTrace()
{
    constexpr int mostStepsUnfolded = 200;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_steps->setTrace(m_session.cursor().sharedTrace());
    expandToDepth(m_session.trace().stepCount() <= mostStepsUnfolded ? 1 : 0);
}

void StepsPanel::showPosition()
{
    m_steps->setPosition(m_session.cursor().position());
    viewport()->update();
    if (!m_isSyncing) {
        const QScopedValueRollback syncing(m_isSyncing, true);
        const QModelIndex index = m_steps->indexOfStep(m_session.cursor().position() - 1);
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        scrollTo(index);
    }
}

} // namespace passlens
