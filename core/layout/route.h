#pragma once

#include <QPointF>
#include <QRectF>

#include <vector>

namespace passlens {

/// A chain of cubic curves: a start point, then two control points and an end point for each curve.
class Route {
public:
    Route() = default;
    explicit Route(QPointF start) : m_points{start} {}

    void curveTo(QPointF firstControl, QPointF secondControl, QPointF end);
    /// Leaves and arrives vertically, so that consecutive curves join smoothly.
    void descendTo(QPointF end);
    void reverse();
    void transpose();
    void translate(QPointF offset);

    bool empty() const { return m_points.empty(); }
    const std::vector<QPointF>& points() const { return m_points; }
    QRectF bounds() const;
    /// Points along the route, close enough to stand for it when picking.
    std::vector<QPointF> polyline() const;

private:
    std::vector<QPointF> m_points;
};

} // namespace passlens
