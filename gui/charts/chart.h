#pragma once

#include "gui/scene/surface.h"
#include "gui/scene/theme.h"

#include <functional>

namespace passlens {

/// Bytes over something. Both axes start at 0.
struct Chart {
    struct Series {
        enum class Look { Area, Line, Dashed, Dots };

        QString label;
        QColor colour;
        Look look = Look::Line;
        /// In ascending x. Each value holds until the next point.
        std::vector<QPointF> points;
    };

    struct Block {
        QRectF rect;
        QColor colour;
    };

    struct Level {
        QString label;
        double bytes = 0;
    };

    QString title;
    QString xTitle;
    bool xIsBytes = false;
    double xEnd = 1;
    std::vector<Series> series;
    std::vector<Block> blocks;
    std::vector<Level> levels;
    std::optional<QPointF> marker;
    /// The data behind the picture. Any thread may call it.
    std::function<QByteArray()> csv;
};

/// A chart in a rectangle.
class Plot {
public:
    /// It shows x from `from` to `to`.
    Plot(const Chart& chart, const QRectF& area, double from, double to);

    QPointF toArea(QPointF value) const;
    QPointF toValue(QPointF point) const;
    void paint(const Theme& theme, Surface& surface) const;

private:
    void paintAxes(const Theme& theme, Surface& surface) const;
    void paintKey(const Theme& theme, Surface& surface) const;
    void paintBlocks(const Theme& theme, Surface& surface) const;
    void paintSeries(const Chart::Series& series, const Theme& theme, Surface& surface) const;
    /// The steps of the curve, or where those are too fine to see, its highest values.
    std::vector<QPointF> outlineOf(const Chart::Series& series) const;
    /// Where each entry of the key starts, and after them where the next one would.
    std::vector<QPointF> keyPlaces() const;

    const Chart& m_chart;
    QRectF m_area;
    /// Inside the axes.
    QRectF m_field;
    double m_from;
    double m_to;
    double m_top = 1;
};

} // namespace passlens
