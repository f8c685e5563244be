#include "gui/panels/finding_model.h"

#include "gui/session/session.h"
#include "gui/widgets/icons.h"

namespace passlens {

FindingModel::FindingModel(const Session& session, QObject* parent) : QAbstractListModel(parent)
{
    connect(&session, &Session::traceChanged, this, [this, &session] { refresh(session); });
}

int FindingModel::seriousCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_rows, [](const Finding* row) { return row->severity != Finding::Severity::Note; }));
}

int FindingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant FindingModel::data(const QModelIndex& index, int role) const
{
    const Finding& finding = findingAt(index);
    if (role == Qt::DisplayRole) {
        return finding.step == none ? finding.text : QString(QString::fromStdString(finding.id) + "  " + finding.text);
    }
    return role == Qt::DecorationRole ? iconOf(finding.severity) : QVariant();
}

void FindingModel::refresh(const Session& session)
{
    beginResetModel();
    m_owners = {session.cursor().sharedTrace(), session.sharedDocument()};
    m_rows.clear();
    const auto list = [this](const Finding& finding) { m_rows.push_back(&finding); };
    const Trace& trace = session.trace();
    std::ranges::for_each(trace.findings, list);
    if (!trace.errorRule.empty()) {
        const Step& step = trace.steps.back();
        m_refusal = {step.rule, Finding::Severity::Error, step.text, step.nodes, trace.stepCount() - 1};
        list(m_refusal);
    }
    std::ranges::for_each(session.document().findings, list);
    std::ranges::stable_sort(m_rows, std::greater(), &Finding::severity);
    endResetModel();
}

} // namespace passlens
