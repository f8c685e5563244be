#pragma once

#include "gui/scene/chords.h"

#include <QRgb>

class QImage;
class QTransform;

namespace passlens {

/// The pixels of an image, in the coordinates of a scene. It sets them several times faster than a QPainter.
class Raster {
public:
    Raster(QImage& image, const QTransform& toImage);

    double scale() const { return m_scale; }
    QPointF map(QPointF point) const { return point * m_scale + m_shift; }

    /// At least one pixel, and it may reach beyond the image.
    QRect pixelsOf(const QRectF& rect) const
    {
        const QPoint corner = map(rect.topLeft()).toPoint();
        return {corner, QSize(qRound(rect.width() * m_scale), qRound(rect.height() * m_scale)).expandedTo({1, 1})};
    }

    /// Transparent outside the image.
    QRgb at(QPoint point) const
    {
        const bool isInside = point.x() >= 0 && point.x() < m_width && point.y() >= 0 && point.y() < m_height;
        return isInside ? m_pixels[point.y() * m_width + point.x()] : 0;
    }

    void fill(QRect rect, QRgb colour);
    void outline(const QRect& rect, int thickness, QRgb colour);
    /// One pixel wide. Stretches that would only repeat a line of this layer are left out.
    void drawRoute(const Route& route, QRgb colour);
    /// Lines that follow are drawn even over those before.
    void beginLayer() { m_seen = {}; }

private:
    void drawLine(QPointF from, QPointF to, QRgb colour);

    QRgb* m_pixels;
    int m_width;
    int m_height;
    double m_scale;
    QPointF m_shift;
    QRectF m_area;
    SeenChords m_seen;
};

} // namespace passlens
