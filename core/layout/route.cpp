#include "core/layout/route.h"

#include <algorithm>

namespace passlens {

void Route::curveTo(QPointF firstControl, QPointF secondControl, QPointF end)
{
    m_points.insert(m_points.end(), {firstControl, secondControl, end});
}

void Route::descendTo(QPointF end)
{
    if (m_points.back() == end) {
        return;
    }
    const auto isAbove = [&](QPointF point) { return point.x() == end.x(); };
    if (m_points.size() >= 4 && std::all_of(m_points.end() - 4, m_points.end(), isAbove)) {
        m_points.resize(m_points.size() - 3); // one straight run instead of two
    }
    const QPointF start = m_points.back();
    const double middle = (start.y() + end.y()) / 2;
    curveTo({start.x(), middle}, {end.x(), middle}, end);
}

void Route::reverse()
{
    std::ranges::reverse(m_points);
}

void Route::transpose()
{
    for (QPointF& point : m_points) {
        point = point.transposed();
    }
}

void Route::translate(QPointF offset)
{
    for (QPointF& point : m_points) {
        point += offset;
    }
}

QRectF Route::bounds() const
{
    const auto [left, right] = std::ranges::minmax_element(m_points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax_element(m_points, {}, &QPointF::y);
    return {QPointF(left->x(), top->y()), QPointF(right->x(), bottom->y())};
}

std::vector<QPointF> Route::polyline() const
{
    std::vector<QPointF> line;
    for (std::size_t first = 0; first + 3 < m_points.size(); first += 3) {
        const QPointF* p = &m_points[first];
        const int parts = p[0].x() == p[3].x() && p[0].x() == p[1].x() ? 1 : 16;
        for (int part = first == 0 ? 0 : 1; part <= parts; ++part) {
            const double t = static_cast<double>(part) / parts;
            const double u = 1 - t;
            line.push_back(u * u * u * p[0] + 3 * u * u * t * p[1] + 3 * u * t * t * p[2] + t * t * t * p[3]);
        }
    }
    return line;
}

} // namespace passlens
