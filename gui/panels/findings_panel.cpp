#include "gui/panels/findings_panel.h"

#include "core/support/tr.h"
#include "gui/session/session.h"
#include "gui/widgets/empty_hint.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/rule_viewer.h"

namespace passlens {

FindingsPanel::FindingsPanel(Session& session) : m_session(session)
{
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
    connect(&session, &Session::traceChanged, this, &FindingsPanel::refresh);
    auto* explain = new QAction(Tr::tr("Show the Rule"), this);
    addAction(explain);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(explain, &QAction::triggered, this, [this] {
        const Finding& finding = m_findings.at(currentRow());
        showRule(*this, m_session.trace().passOf(m_session.trace().steps[finding.step]).name, finding.id);
    });
    connect(this, &QListWidget::currentRowChanged, explain, [this, explain](int row) {
        explain->setEnabled(row >= 0 && row < std::ssize(m_findings) && m_findings[row].step != none);
    });
    explain->setEnabled(false);
    connect(this, &QListWidget::itemDoubleClicked, explain, &QAction::trigger);
    connect(this, &QListWidget::itemClicked, this, &FindingsPanel::goTo);
    connect(this, &QListWidget::itemActivated, this, &FindingsPanel::goTo);
}

void FindingsPanel::refresh()
{
    const Trace& trace = m_session.trace();
    m_findings = trace.findings;
    if (!trace.errorRule.empty()) {
        const Step& refusal = trace.steps.back();
        m_findings.push_back(
            {refusal.rule, Finding::Severity::Error, refusal.text, refusal.nodes, trace.stepCount() - 1});
    }
    std::ranges::copy(m_session.document().findings, std::back_inserter(m_findings));
    std::ranges::stable_sort(m_findings, std::greater(), &Finding::severity);

    clear();
    const std::array icons{iconOf(Finding::Severity::Note), iconOf(Finding::Severity::Warning),
                           iconOf(Finding::Severity::Error)};
    for (const Finding& finding : m_findings) {
        const QString id = finding.step == none ? QString() : QString::fromStdString(finding.id) + "  ";
        addItem(new QListWidgetItem(icons.at(static_cast<std::size_t>(finding.severity)), id + finding.text));
    }
    const std::ptrdiff_t serious = std::ranges::count_if(
        m_findings, [](const Finding& finding) { return finding.severity != Finding::Severity::Note; });
    emit listed(count(), serious > std::exchange(m_seriousCount, serious));
}

void FindingsPanel::goTo(const QListWidgetItem* item)
{
    const Finding& finding = m_findings[row(item)];
    if (finding.step != none) {
        m_session.seek(finding.step + 1);
    }
    m_session.select(Elements(finding.nodes));
    m_session.reveal(finding.nodes);
}

} // namespace passlens
