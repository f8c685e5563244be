#pragma once

#include "gui/scene/surface.h"

#include <map>
#include <string>

namespace passlens {

/// Writes SVG with real text. QSvgGenerator is many times slower, and needs the font system.
class SvgSurface : public Surface {
public:
    /// `area` is the part of the scene that the picture shows.
    explicit SvgSurface(const QRectF& area);

    void drawRect(const QRectF& rect, double cornerRadius, QColor fill, const Stroke& stroke) override;
    void drawRoute(const Route& route, const Stroke& stroke) override;
    void drawConvexPolygon(std::span<const QPointF> corners, QColor fill) override { fillUnderLine(corners, fill); }
    void fillUnderLine(std::span<const QPointF> corners, QColor fill) override;
    void drawText(QPointF centre, const QString& text, Font font, QColor colour) override;
    void beginNode(const QString& fullName) override;
    void endNode() override;

    QByteArray document() const;

private:
    using StyleKey = std::tuple<QRgb, QRgb, double, Stroke::Dash, std::optional<Font>>;

    void openElement(const char* name, QColor fill, const Stroke& stroke, std::optional<Font> font = {});
    void addAttribute(const char* name, double value);
    void addPoint(char command, QPointF point);

    QRectF m_area;
    std::string m_body;
    std::string m_styleSheet;
    std::map<StyleKey, std::string> m_classes;
};

} // namespace passlens
