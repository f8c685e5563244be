#include "gui/panels/step_model.h"

#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

#include <QGuiApplication>
#include <QPalette>

namespace passlens {

void StepModel::setTrace(std::shared_ptr<const Trace> trace)
{
    beginResetModel();
    m_trace = std::move(trace);
    endResetModel();
}

QModelIndex StepModel::indexOfStep(int step) const
{
    return step < 0 ? QModelIndex() : indexAt(StepLevel, step);
}

int StepModel::stepAt(const QModelIndex& index) const
{
    const int number = numberOf(index);
    return levelOf(index) == PassLevel   ? m_trace->passes[number].firstStep
           : levelOf(index) == ItemLevel ? m_trace->items[number].firstStep
                                         : number;
}

QModelIndex StepModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    if (!parent.isValid()) {
        return indexAt(PassLevel, row);
    }
    return levelOf(parent) == PassLevel ? indexAt(ItemLevel, m_trace->passes[numberOf(parent)].firstItem + row)
                                        : indexAt(StepLevel, stepAt(parent) + row);
}

QModelIndex StepModel::parent(const QModelIndex& child) const
{
    if (!child.isValid() || levelOf(child) == PassLevel) {
        return {};
    }
    return levelOf(child) == ItemLevel ? indexAt(PassLevel, m_trace->items[numberOf(child)].pass)
                                       : indexAt(ItemLevel, m_trace->steps[numberOf(child)].item);
}

int StepModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid()) {
        return static_cast<int>(m_trace->passes.size());
    }
    if (levelOf(parent) == StepLevel) {
        return 0;
    }
    return levelOf(parent) == PassLevel ? m_trace->passes[numberOf(parent)].itemCount
                                        : m_trace->items[numberOf(parent)].stepCount;
}

QVariant StepModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        return role == Qt::DisplayRole ? textAt(index) : plainToolTip(textAt(index));
    }
    if (role == Qt::ForegroundRole && stepAt(index) >= m_position) {
        QColor colour = QGuiApplication::palette().color(QPalette::Text);
        colour.setAlphaF(0.6F);
        return colour;
    }
    if (role == Qt::DecorationRole) {
        const std::optional<Finding::Severity> severity = worstFindingAt(index);
        return severity ? iconOf(*severity) : QVariant();
    }
    return {};
}

QModelIndex StepModel::indexAt(Level level, int number) const
{
    int row = number;
    if (level == ItemLevel) {
        row -= m_trace->passes[m_trace->items[number].pass].firstItem;
    } else if (level == StepLevel) {
        row -= m_trace->items[m_trace->steps[number].item].firstStep;
    }
    return createIndex(row, 0, static_cast<quintptr>(number) * LevelCount + level);
}

QString StepModel::textAt(const QModelIndex& index) const
{
    const int number = numberOf(index);
    if (levelOf(index) == StepLevel) {
        return QString::fromStdString(m_trace->steps[number].rule) + "  " + m_trace->steps[number].text;
    }
    return levelOf(index) == ItemLevel ? m_trace->items[number].title
                                       : QString::fromStdString(m_trace->passes[number].name);
}

std::optional<Finding::Severity> StepModel::worstFindingAt(const QModelIndex& index) const
{
    if (levelOf(index) == PassLevel) {
        return std::nullopt;
    }
    const int first = stepAt(index);
    const int end = first + std::max(1, rowCount(index));
    if (end == m_trace->stepCount() && !m_trace->errorRule.empty()) {
        return Finding::Severity::Error;
    }
    std::optional<Finding::Severity> worst;
    for (const Finding& finding : m_trace->findingsOf(first, end)) {
        worst = std::max(worst, std::optional(finding.severity));
    }
    return worst;
}

} // namespace passlens
