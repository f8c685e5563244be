#include "gui/panels/pick_model.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/text.h"
#include "gui/session/session.h"
#include "gui/widgets/icons.h"
#include "gui/widgets/plain_text.h"

namespace passlens {

PickModel::PickModel(const Session& session, QObject* parent) : QAbstractListModel(parent), m_session(session)
{
    connect(&session, &Session::pipelineChanged, this, [this] {
        beginResetModel();
        m_texts = splitSwapList(m_session.options().text(swapListOption));
        endResetModel();
    });
}

SwapItem PickModel::pickAt(const QModelIndex& index) const
{
    return m_session.swapList().readItem(m_texts[index.row()].toStdString());
}

int PickModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_texts.size());
}

QVariant PickModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::DecorationRole) {
        return {};
    }
    const Model& model = m_session.document().model;
    const SwapItem pick = pickAt(index);
    const bool isRefused = pick.edge == none;
    if (role == Qt::DisplayRole) {
        const TensorDesc* tensor = isRefused ? nullptr : tensorOn(model, model.edge(pick.edge));
        const QString size = tensor ? describeSize(*tensor) : QString();
        return printable(pick.text) + (size.isEmpty() ? size : "  ·  " + size);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(isRefused ? pick.reason : describeEdge(model, model.edge(pick.edge)));
    }
    return isRefused ? iconOf(Finding::Severity::Error) : QVariant();
}

} // namespace passlens
