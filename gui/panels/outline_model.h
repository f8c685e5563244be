#pragma once

#include "core/analysis/folding/fold_tree.h"

#include <QAbstractItemModel>

namespace passlens {

/// A fold tree as rows: in each fold, its folds and then its own nodes.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    const FoldTree* tree() const { return m_tree.get(); }
    /// The tree can be null. `model` has its nodes' names.
    void setTree(std::shared_ptr<const FoldTree> tree, std::shared_ptr<const Model> model);

    /// Each is `none` for a row of the other kind.
    FoldId foldAt(const QModelIndex& index) const;
    NodeId nodeAt(const QModelIndex& index) const;
    QModelIndex indexOfFold(FoldId fold) const;
    QModelIndex indexOfNode(NodeId node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Fold& foldAround(const QModelIndex& index) const
    {
        return m_tree->fold(static_cast<FoldId>(index.internalId()));
    }

    std::shared_ptr<const FoldTree> m_tree;
    std::shared_ptr<const Model> m_model;
};

} // namespace passlens
