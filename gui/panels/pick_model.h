#pragma once

#include "core/passes/swap/swap_list.h"

#include <QAbstractListModel>

namespace passlens {

class Session;

/// The items of the swap list. Each is looked up when it is shown, since a plan can have tens of thousands.
class PickModel : public QAbstractListModel {
    Q_OBJECT

public:
    PickModel(const Session& session, QObject* parent);

    SwapItem pickAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Session& m_session;
    QByteArrayList m_texts;
};

} // namespace passlens
