#pragma once

#include "core/trace/trace.h"

#include <QAbstractItemModel>

namespace passlens {

/// A trace as a tree: passes, their items, and the items' steps.
class StepModel : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setTrace(std::shared_ptr<const Trace> trace);
    /// Steps from there on are drawn as still to come.
    void setPosition(int position) { m_position = position; }

    QModelIndex indexOfStep(int step) const;
    /// The step itself, or the first one of a pass or an item.
    int stepAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    enum Level : quintptr { PassLevel, ItemLevel, StepLevel, LevelCount };

    /// `number` counts through the whole trace.
    QModelIndex indexAt(Level level, int number) const;
    static Level levelOf(const QModelIndex& index) { return static_cast<Level>(index.internalId() % LevelCount); }
    static int numberOf(const QModelIndex& index) { return static_cast<int>(index.internalId() / LevelCount); }
    QString textAt(const QModelIndex& index) const;
    std::optional<Finding::Severity> worstFindingAt(const QModelIndex& index) const;

    std::shared_ptr<const Trace> m_trace = std::make_shared<const Trace>();
    int m_position = 0;
};

} // namespace passlens
