#pragma once

#include "gui/charts/chart.h"
#include "gui/scene/qt_surface.h"

#include <QWidget>

namespace passlens {

/// Shows a chart. It zooms and pans along x, with the wheel or with the keys that the canvas has for that.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    const Chart& chart() const { return m_chart; }
    /// `hint` stands in for a chart that has no series.
    void setChart(Chart chart, QString hint = {});
    Plot plot() const;

    QSize sizeHint() const override { return {500, 190}; }
    QSize minimumSizeHint() const override { return {260, 120}; }

    /// The tooltip for a value, as plain text.
    std::function<QString(QPointF)> describe;

signals:
    void picked(QPointF value);
    /// With the arrow keys.
    void stepped(int direction);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the key does here. Null for one that is left to the window.
    std::function<void()> actionOf(const QKeyEvent& key);
    /// Holds `anchor` still. It, `m_from` and `m_to` are shares of the whole axis.
    void zoomBy(double factor, double anchor);
    void showRange(double from, double span);
    /// The marker if it is in view, and otherwise the middle.
    double centreOfInterest() const;

    Chart m_chart;
    QString m_hint;
    double m_from = 0;
    double m_to = 1;
    GlyphCache m_glyphs;
};

} // namespace passlens
