#include "gui/panels/findings_panel.h"

#include "core/support/tr.h"
#include "gui/panels/finding_model.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/rule_viewer.h"

#include <QAction>

namespace passlens {

FindingsPanel::FindingsPanel(Session& session) : m_session(session), m_model(new FindingModel(session, this))
{
    setModel(m_model);
    setAccessibleName(Tr::tr("Findings"));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setSpacing(2);
    setLayoutMode(QListView::Batched);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(ScrollPerPixel); // one finding can be taller than the panel
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showHintWhenEmpty(*this,
                      Tr::tr("No findings. Oddities of the file, and compiler defects that a run meets, appear here."));
    connect(&session, &Session::documentChanged, this, [this] { m_seriousCount = 0; });
    auto* explain = new QAction(Tr::tr("Show the Rule"), this);
    addAction(explain);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(explain, &QAction::triggered, this, [this] {
        const Finding& finding = m_model->findingAt(currentIndex());
        showRule(*this, m_session.trace().passOf(m_session.trace().steps[finding.step]).name, finding.id);
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, explain, [this, explain](const QModelIndex& index) {
        explain->setEnabled(index.isValid() && m_model->findingAt(index).step != none);
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this, explain] {
        explain->setEnabled(false);
        const int serious = m_model->seriousCount();
        emit listed(m_model->rowCount(), serious > std::exchange(m_seriousCount, serious));
    });
    explain->setEnabled(false);
    connect(this, &QListView::doubleClicked, explain, &QAction::trigger);
    connect(this, &QListView::clicked, this, &FindingsPanel::goTo);
    connect(this, &QListView::activated, this, &FindingsPanel::goTo);
}

void FindingsPanel::goTo(const QModelIndex& index)
{
    const Finding& finding = m_model->findingAt(index);
    if (finding.step != none) {
        m_session.seek(finding.step + 1);
    }
    m_session.select(Elements(finding.nodes));
    m_session.reveal(finding.nodes);
}

} // namespace passlens
