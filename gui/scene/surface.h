#pragma once

#include "core/layout/route.h"
#include "gui/scene/text_metrics.h"

#include <QColor>

#include <array>
#include <span>

namespace passlens {

struct Stroke {
    enum class Dash { Solid, Dashed, Dotted };

    /// Invalid for no stroke.
    QColor colour;
    /// 0 is a hairline, for the screen only.
    double width = 1;
    Dash dash = Dash::Solid;

    /// The lengths of a dash and of a gap.
    std::array<double, 2> dashLengths() const
    {
        return dash == Dash::Dashed ? std::array{5.0, 3.5} : std::array{2.0, 3.0};
    }
};

/// What the scene painter draws on. Coordinates are the scene's, and an invalid colour draws nothing.
class Surface {
public:
    virtual ~Surface() = default;

    virtual void drawRect(const QRectF& rect, double cornerRadius, QColor fill, const Stroke& stroke) = 0;
    virtual void drawRoute(const Route& route, const Stroke& stroke) = 0;
    virtual void drawConvexPolygon(std::span<const QPointF> corners, QColor fill) = 0;
    /// Its rim may be left rough, for a line to cover.
    virtual void fillUnderLine(std::span<const QPointF> corners, QColor fill) = 0;
    /// One line of plain text, centred on `centre`.
    virtual void drawText(QPointF centre, const QString& text, Font font, QColor colour) = 0;

    void drawTextFrom(QPointF left, const QString& text, Font font, QColor colour)
    {
        drawText(left + QPointF(widthOf(text, font) / 2, 0), text, font, colour);
    }

    /// Brackets what belongs to one node, for formats that can name a group.
    virtual void beginNode(const QString& /*fullName*/) {}
    virtual void endNode() {}

protected:
    static double baselineOf(QPointF centre, Font font) { return centre.y() + 0.35 * pixelSizeOf(font); }
};

} // namespace passlens
