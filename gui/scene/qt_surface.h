#pragma once

#include "gui/scene/raster.h"
#include "gui/scene/surface.h"

#include <QCache>
#include <QGlyphRun>

class QPainter;

namespace passlens {

/// Shaping text costs more than drawing it, so it is kept from frame to frame. For one thread only.
class GlyphCache {
public:
    struct Line {
        QList<QGlyphRun> runs;
        /// The middle of the baseline, in the coordinates of the runs.
        QPointF anchor;
    };

    /// Valid until the next call.
    const Line& shape(const QString& text, Font font);

private:
    QCache<std::pair<QString, int>, Line> m_lines{20'000};
};

/// The screen, a bitmap or a PDF page.
class QtSurface : public Surface {
public:
    /// The painter's transform must already map the scene to the device.
    /// With `view`, the parts of routes that lie outside it are left out.
    /// `hairlines` has the pixels that the painter paints on, and takes the routes without width.
    QtSurface(QPainter& painter, GlyphCache& glyphs, std::optional<QRectF> view = {}, Raster* hairlines = nullptr);

    void drawRect(const QRectF& rect, double cornerRadius, QColor fill, const Stroke& stroke) override;
    void drawRoute(const Route& route, const Stroke& stroke) override;
    void drawConvexPolygon(std::span<const QPointF> corners, QColor fill) override;
    void fillUnderLine(std::span<const QPointF> corners, QColor fill) override;
    void drawText(QPointF centre, const QString& text, Font font, QColor colour) override;

private:
    void drawWithinView(const Route& route, const Stroke& stroke);
    void use(const Stroke& stroke, QColor fill, double travelled = 0);

    QPainter& m_painter;
    GlyphCache& m_glyphs;
    std::optional<QRectF> m_view;
    Raster* m_hairlines;
};

} // namespace passlens
