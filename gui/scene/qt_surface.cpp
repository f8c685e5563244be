#include "gui/scene/qt_surface.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

#include <cmath>

namespace passlens {
namespace {

QFont qtFont(Font role)
{
    QFont font(role == Font::Title ? QStringLiteral("DejaVu Sans") : QStringLiteral("DejaVu Sans Mono"));
    font.setStyleHint(role == Font::Title ? QFont::SansSerif : QFont::Monospace, QFont::NoSubpixelAntialias);
    font.setBold(role == Font::Title);
    font.setPixelSize(pixelSizeOf(role));
    font.setHintingPreference(QFont::PreferNoHinting); // so that text has the same proportions at every zoom
    return font;
}

} // namespace

const GlyphCache::Line& GlyphCache::shape(const QString& text, Font font)
{
    const std::pair key(text, static_cast<int>(font));
    if (!m_lines.contains(key)) {
        QTextLayout layout(text, qtFont(font));
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        m_lines.insert(key, new Line{layout.glyphRuns(), {line.horizontalAdvance() / 2, line.ascent()}});
    }
    return *m_lines.object(key);
}

QtSurface::QtSurface(QPainter& painter, GlyphCache& glyphs, std::optional<QRectF> view, Raster* hairlines)
    : m_painter(painter), m_glyphs(glyphs), m_view(view), m_hairlines(hairlines)
{
    if (m_view) {
        *m_view += QMarginsF(12, 12, 12, 12); // for the widest stroke
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void QtSurface::drawRect(const QRectF& rect, double cornerRadius, QColor fill, const Stroke& stroke)
{
    if (cornerRadius == 0 && !stroke.colour.isValid()) {
        m_painter.fillRect(rect, fill);
        return;
    }
    use(stroke, fill);
    m_painter.drawRoundedRect(rect, cornerRadius, cornerRadius);
}

void QtSurface::drawRoute(const Route& route, const Stroke& stroke)
{
    if (m_hairlines && stroke.width == 0) {
        m_hairlines->drawRoute(route, stroke.colour.rgb());
        return;
    }
    if (m_view) {
        drawWithinView(route, stroke);
        return;
    }
    const std::vector<QPointF>& points = route.points();
    QPainterPath path(points.front());
    for (std::size_t index = 1; index < points.size(); index += 3) {
        path.cubicTo(points[index], points[index + 1], points[index + 2]);
    }
    use(stroke, {});
    m_painter.drawPath(path);
}

void QtSurface::drawConvexPolygon(std::span<const QPointF> corners, QColor fill)
{
    use({}, fill);
    m_painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
}

void QtSurface::fillUnderLine(std::span<const QPointF> corners, QColor fill)
{
    use({}, fill);
    m_painter.setRenderHint(QPainter::Antialiasing, false); // under a jagged curve, smoothing takes longer than a frame
    m_painter.drawPolygon(corners.data(), static_cast<int>(corners.size()));
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void QtSurface::drawText(QPointF centre, const QString& text, Font font, QColor colour)
{
    const GlyphCache::Line& line = m_glyphs.shape(text, font);
    m_painter.setPen(colour);
    for (const QGlyphRun& run : line.runs) {
        m_painter.drawGlyphRun(QPointF(centre.x(), baselineOf(centre, font)) - line.anchor, run);
    }
}

void QtSurface::drawWithinView(const Route& route, const Stroke& stroke)
{
    QPolygonF run;
    double start = 0;
    const auto flush = [&] {
        if (!run.isEmpty()) {
            use(stroke, {}, start);
            m_painter.drawPolyline(std::exchange(run, {}));
        }
    };
    forEachChord(route, *m_view, 0.2 / m_painter.transform().m11(), [&](const QLineF& chord, double travelled) {
        if (run.isEmpty() || run.last() != chord.p1()) {
            flush();
            run += chord.p1();
            start = travelled;
        }
        run += chord.p2();
    });
    flush();
}

void QtSurface::use(const Stroke& stroke, QColor fill, double travelled)
{
    QPen pen(stroke.colour, stroke.width, stroke.colour.isValid() ? Qt::SolidLine : Qt::NoPen, Qt::FlatCap);
    if (stroke.dash != Stroke::Dash::Solid) {
        pen.setDashPattern({stroke.dashLengths()[0] / stroke.width, stroke.dashLengths()[1] / stroke.width});
        pen.setDashOffset(std::fmod(travelled, stroke.dashLengths()[0] + stroke.dashLengths()[1]) / stroke.width);
    }
    m_painter.setPen(pen);
    m_painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
}

} // namespace passlens
