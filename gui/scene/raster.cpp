#include "gui/scene/raster.h"

#include <QImage>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace passlens {

Raster::Raster(QImage& image, const QTransform& toImage)
    : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_width(image.width()), m_height(image.height()),
      m_scale(toImage.m11()), m_shift(toImage.dx(), toImage.dy()),
      m_area(toImage.inverted().mapRect(QRectF(image.rect())))
{
}

void Raster::fill(QRect rect, QRgb colour)
{
    rect &= QRect(0, 0, m_width, m_height);
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        std::fill_n(m_pixels + y * m_width + rect.left(), rect.width(), colour);
    }
}

void Raster::outline(const QRect& rect, int thickness, QRgb colour)
{
    fill({rect.left(), rect.top(), rect.width(), thickness}, colour);
    fill({rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness}, colour);
    fill({rect.left(), rect.top(), thickness, rect.height()}, colour);
    fill({rect.right() + 1 - thickness, rect.top(), thickness, rect.height()}, colour);
}

void Raster::drawRoute(const Route& route, QRgb colour)
{
    forEachChord(route, m_area, 1 / m_scale, [&](const QLineF& chord, double /*travelled*/) {
        if (m_seen.isNew(chord, 2 / m_scale)) {
            drawLine(map(chord.p1()), map(chord.p2()), colour);
        }
    });
}

/// Steps along the longer axis, within the image only.
void Raster::drawLine(QPointF from, QPointF to, QRgb colour)
{
    const bool isSteep = std::abs(to.y() - from.y()) > std::abs(to.x() - from.x());
    from = isSteep ? from.transposed() : from;
    to = isSteep ? to.transposed() : to;
    if (from.x() > to.x()) {
        std::swap(from, to);
    }
    const double slope = to.x() > from.x() ? (to.y() - from.y()) / (to.x() - from.x()) : 0;
    const auto [length, breadth] = isSteep ? std::pair(m_height, m_width) : std::pair(m_width, m_height);
    const auto [stepAlong, stepAcross] = isSteep ? std::pair(m_width, 1) : std::pair(1, m_width);
    const auto last = static_cast<int>(std::clamp(to.x(), -1.0, length - 1.0));
    for (auto along = static_cast<int>(std::clamp<double>(from.x(), 0, length)); along <= last; ++along) {
        if (const double across = from.y() + slope * std::max(0.0, along - from.x()); across >= 0 && across < breadth) {
            m_pixels[along * stepAlong + static_cast<int>(across) * stepAcross] = colour;
        }
    }
}

} // namespace passlens
