#include "gui/scene/svg_surface.h"

#include <QIODevice>

#include <charconv>
#include <cmath>

namespace passlens {
namespace {

/// To a tenth of a pixel.
void appendNumber(std::string& text, double value)
{
    const long tenths = std::lround(std::abs(value) * 10);
    std::array<char, 24> digits{};
    text.append(value < 0 ? "-" : "")
        .append(digits.data(), std::to_chars(digits.begin(), digits.end(), tenths / 10).ptr);
    if (tenths % 10 != 0) {
        (text += '.') += static_cast<char>('0' + tenths % 10);
    }
}

QString paint(const char* property, QColor colour)
{
    const QString declaration = QStringLiteral("%1:%2;").arg(QLatin1String(property),
                                                             colour.isValid() ? colour.name() : QStringLiteral("none"));
    return colour.alpha() == 255 ? declaration
                                 : declaration + QString::asprintf("%s-opacity:%.2f;", property, colour.alphaF());
}

QString declarationsFor(QColor fill, const Stroke& stroke, std::optional<Font> font)
{
    QString css = paint("fill", fill);
    if (stroke.colour.isValid()) {
        css += paint("stroke", stroke.colour) + QString::asprintf("stroke-width:%g;", stroke.width);
    }
    if (stroke.dash != Stroke::Dash::Solid) {
        css += QString::asprintf("stroke-dasharray:%g,%g;", stroke.dashLengths()[0], stroke.dashLengths()[1]);
    }
    if (font) {
        css += QString::asprintf("text-anchor:middle;font-size:%dpx;%s", pixelSizeOf(*font),
                                 font == Font::Title ? "font-weight:bold;font-family:'DejaVu Sans',Verdana,sans-serif"
                                                     : "font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace");
    }
    return css;
}

QRgb keyOf(QColor colour)
{
    return colour.isValid() ? colour.rgba() : 0;
}

} // namespace

SvgSurface::SvgSurface(const QRectF& area) : m_area(area) {}

void SvgSurface::drawRect(const QRectF& rect, double cornerRadius, QColor fill, const Stroke& stroke)
{
    openElement("rect", fill, stroke);
    addAttribute("x", rect.x() - m_area.x());
    addAttribute("y", rect.y() - m_area.y());
    addAttribute("width", rect.width());
    addAttribute("height", rect.height());
    if (cornerRadius > 0) {
        addAttribute("rx", cornerRadius);
    }
    m_body += "/>\n";
}

void SvgSurface::drawRoute(const Route& route, const Stroke& stroke)
{
    openElement("path", {}, stroke);
    m_body += " d=\"";
    for (std::size_t index = 0; index < route.points().size(); ++index) {
        addPoint(index == 0 ? 'M' : index == 1 ? 'C' : ' ', route.points()[index]);
    }
    m_body += "\"/>\n";
}

void SvgSurface::fillUnderLine(std::span<const QPointF> corners, QColor fill)
{
    openElement("path", fill, {});
    m_body += " d=\"";
    for (const QPointF& corner : corners) {
        addPoint(&corner == corners.data() ? 'M' : 'L', corner);
    }
    m_body += "Z\"/>\n";
}

void SvgSurface::drawText(QPointF centre, const QString& text, Font font, QColor colour)
{
    openElement("text", colour, {}, font);
    addAttribute("x", centre.x() - m_area.x());
    addAttribute("y", baselineOf(centre, font) - m_area.y());
    m_body.append(">").append(text.toHtmlEscaped().toUtf8().constData()).append("</text>\n");
}

void SvgSurface::beginNode(const QString& fullName)
{
    m_body.append("<g class=\"node\"><title>")
        .append(fullName.toHtmlEscaped().toUtf8().constData())
        .append("</title>\n");
}

void SvgSurface::endNode()
{
    m_body += "</g>\n";
}

QByteArray SvgSurface::document() const
{
    QByteArray svg =
        QStringLiteral(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" xml:space="preserve">)")
            .arg(std::lround(m_area.width()))
            .arg(std::lround(m_area.height()))
            .toUtf8();
    svg.reserve(std::ssize(m_body) + std::ssize(m_styleSheet) + 1000);
    return svg.append("\n<style>\n").append(m_styleSheet).append("</style>\n").append(m_body).append("</svg>\n");
}

void SvgSurface::openElement(const char* name, QColor fill, const Stroke& stroke, std::optional<Font> font)
{
    std::string& styleClass = m_classes[{keyOf(fill), keyOf(stroke.colour), stroke.width, stroke.dash, font}];
    if (styleClass.empty()) {
        styleClass = 's' + std::to_string(m_classes.size());
        m_styleSheet += '.' + styleClass + '{' + declarationsFor(fill, stroke, font).toStdString() + "}\n";
    }
    m_body.append("<").append(name).append(" class=\"").append(styleClass) += '"';
}

void SvgSurface::addAttribute(const char* name, double value)
{
    appendNumber(m_body.append(" ").append(name).append("=\""), value);
    m_body += '"';
}

void SvgSurface::addPoint(char command, QPointF point)
{
    appendNumber(m_body += command, point.x() - m_area.x());
    appendNumber(m_body += ',', point.y() - m_area.y());
}

} // namespace passlens
