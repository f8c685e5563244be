#pragma once

#include "core/analysis/memory/memory_estimate.h"
#include "core/passes/swap/swap_list.h"

#include <QWidget>

class QAction;
class QLabel;
class QTreeView;

namespace passlens {

class Session;

/// The tensors that are live at one time, by size. Each can be swapped, or given a shape, from here.
class LiveTensors : public QWidget {
    Q_OBJECT

public:
    explicit LiveTensors(Session& session);

    /// The estimate can be null.
    void list(MemoryEstimatePtr estimate, int time);

private:
    class Rows;

    /// The edges that hold the selected blocks beyond the listed time.
    std::vector<EdgeId> laterReads() const;
    std::vector<SwapItem> swapsForSelection() const;
    const MemoryBlock* currentBlock() const;
    void goToSelection();
    void askForShape();

    Session& m_session;
    Rows* m_rows;
    QLabel* m_heading;
    QTreeView* m_view;
    QAction* m_swap;
    QAction* m_bind;
};

} // namespace passlens
