#pragma once

#include "gui/panels/memory/chart_pages.h"

#include <QSplitter>

class QComboBox;
class QLabel;
class QTabBar;

namespace passlens {

class ChartView;
class LiveTensors;

/// The charts, the tensors that are live at a point of the curve, and the planner.
class MemoryPanel : public QSplitter {
    Q_OBJECT

public:
    explicit MemoryPanel(Session& session);

signals:
    void exportRequested(const passlens::Chart& chart);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Page { Curve, Plans, SortModes, Addresses };

    QWidget* makeChartSide();
    ChartPage& page() const;
    void adoptState();
    void refresh();
    QString summary() const;

    Session& m_session;
    ChartChoices m_choices;
    std::vector<std::unique_ptr<ChartPage>> m_pages;
    QTabBar* m_tabs;
    QComboBox* m_spaces;
    ChartView* m_view;
    QAction* m_export;
    QLabel* m_summary;
    LiveTensors* m_live;
};

} // namespace passlens
