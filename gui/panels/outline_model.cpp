#include "gui/panels/outline_model.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "gui/widgets/plain_text.h"

#include <QLocale>

namespace passlens {

void OutlineModel::setTree(std::shared_ptr<const FoldTree> tree, std::shared_ptr<const Model> model)
{
    beginResetModel();
    m_tree = std::move(tree);
    m_model = std::move(model);
    endResetModel();
}

FoldId OutlineModel::foldAt(const QModelIndex& index) const
{
    if (!index.isValid()) {
        return wholeGraph;
    }
    const std::vector<FoldId>& folds = foldAround(index).folds;
    return index.row() < std::ssize(folds) ? folds[index.row()] : none;
}

NodeId OutlineModel::nodeAt(const QModelIndex& index) const
{
    return foldAt(index) != none ? none : foldAround(index).nodes[index.row() - foldAround(index).folds.size()];
}

QModelIndex OutlineModel::indexOfFold(FoldId fold) const
{
    if (fold <= wholeGraph) {
        return {};
    }
    const FoldId parent = m_tree->fold(fold).parent;
    const std::vector<FoldId>& folds = m_tree->fold(parent).folds;
    return createIndex(static_cast<int>(std::ranges::lower_bound(folds, fold) - folds.begin()), 0, parent);
}

QModelIndex OutlineModel::indexOfNode(NodeId node) const
{
    const FoldId parent = m_tree->foldOf(node);
    if (parent == none) {
        return {};
    }
    const Fold& fold = m_tree->fold(parent);
    return createIndex(
        static_cast<int>(std::ssize(fold.folds) + (std::ranges::find(fold.nodes, node) - fold.nodes.begin())), 0,
        parent);
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, foldAt(parent)) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOfFold(static_cast<FoldId>(child.internalId())) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    const FoldId fold = m_tree && parent.column() <= 0 ? foldAt(parent) : none;
    return fold == none ? 0 : static_cast<int>(m_tree->fold(fold).folds.size() + m_tree->fold(fold).nodes.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const FoldId fold = foldAt(index);
    if (role == Qt::ToolTipRole) {
        return plainToolTip(fold != none ? m_tree->pathOf(fold) : nameOf(*m_model, nodeAt(index)));
    }
    if (role == Qt::TextAlignmentRole && index.column() == 1) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (fold != none) {
        return index.column() == 0 ? m_tree->fold(fold).title : QLocale().toString(m_tree->fold(fold).nodeCount);
    }
    const QString name = index.column() == 0 ? nameOf(*m_model, nodeAt(index)) : QString();
    const QString scope = m_tree->pathOf(static_cast<FoldId>(index.internalId())) + u'/';
    return name.startsWith(scope) ? name.mid(scope.size()) : name;
}

} // namespace passlens
