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

/// On the cubic curve of the four points from `p` on, with `t` from 0 to 1.
inline QPointF pointOnCurve(const QPointF* p, double t)
{
    const double u = 1 - t;
    return u * u * u * p[0] + 3 * u * u * t * p[1] + 3 * u * t * t * p[2] + t * t * t * p[3];
}

} // namespace passlens
