#include "gui/charts/chart.h"

#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

constexpr double keyRowHeight = 16;
constexpr double swatchWidth = 20;

/// A round step of at least `least`.
double tickStep(double least, bool isBytes)
{
    least = std::max(1.0, least);
    if (isBytes) {
        return std::exp2(std::ceil(std::log2(least)));
    }
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

Route polyline(std::span<const QPointF> corners)
{
    Route route(corners.front());
    for (const QPointF& corner : corners.subspan(1)) {
        route.curveTo(QPointF(route.points().back()), corner, corner);
    }
    return route;
}

Stroke strokeOf(const Chart::Series& series)
{
    using Look = Chart::Series::Look;
    return {series.colour, series.look == Look::Area ? 1 : 1.4,
            series.look == Look::Dashed ? Stroke::Dash::Dashed : Stroke::Dash::Solid};
}

} // namespace

Plot::Plot(const Chart& chart, const QRectF& area, double from, double to)
    : m_chart(chart), m_area(area), m_from(from), m_to(to)
{
    m_field = area.adjusted(66, keyPlaces().back().y() - area.top() + 14, -16, -34);
    m_field.setSize(m_field.size().expandedTo({1, 1}));
    for (const Chart::Series& series : chart.series) {
        m_top = std::max(m_top, series.points.empty() ? 0 : std::ranges::max(series.points, {}, &QPointF::y).y());
    }
    for (const Chart::Block& block : chart.blocks) {
        m_top = std::max(m_top, block.rect.bottom());
    }
    const double highestData = m_top;
    for (const Chart::Level& level : chart.levels) { // one far above would flatten the rest
        m_top = std::max(m_top, std::min(level.bytes, 3 * highestData));
    }
    m_top *= 1.06;
}

QPointF Plot::toArea(QPointF value) const
{
    return {m_field.left() + (value.x() - m_from) / (m_to - m_from) * m_field.width(),
            m_field.bottom() - value.y() / m_top * m_field.height()};
}

QPointF Plot::toValue(QPointF point) const
{
    return {m_from + (point.x() - m_field.left()) / m_field.width() * (m_to - m_from),
            (m_field.bottom() - point.y()) / m_field.height() * m_top};
}

void Plot::paint(const Theme& theme, Surface& surface) const
{
    surface.drawRect(m_area, 0, theme.background, {});
    paintAxes(theme, surface);
    paintKey(theme, surface);
    paintBlocks(theme, surface);
    for (const Chart::Series& series : m_chart.series) {
        paintSeries(series, theme, surface);
    }
    for (const Chart::Level& level : m_chart.levels) {
        const double y = std::max(m_field.top(), toArea({0, level.bytes}).y());
        const QString text =
            (level.bytes > m_top ? "↑ " : "") + level.label + u' ' + formatBytes(std::llround(level.bytes));
        const QRectF label(m_field.right() - widthOf(text, Font::Name) - 8, y - 7, widthOf(text, Font::Name) + 8, 14);
        surface.drawRoute(polyline(std::array{QPointF(m_field.left(), y), QPointF(m_field.right(), y)}),
                          {theme.removed, 1.2, Stroke::Dash::Dashed});
        surface.drawRect(label, 3, theme.background, {theme.removed});
        surface.drawText(label.center(), text, Font::Name, theme.removed);
    }
    if (m_chart.marker && m_chart.marker->x() >= m_from && m_chart.marker->x() <= m_to) {
        const QPointF place = toArea(*m_chart.marker);
        surface.drawRect({place.x() - 0.5, m_field.top(), 1, m_field.height()}, 0, theme.text, {});
        surface.drawRect({place - QPointF(5, 5), QSizeF(10, 10)}, 5, theme.currentStep, {theme.text, 1.2});
    }
}

void Plot::paintAxes(const Theme& theme, Surface& surface) const
{
    const double yStep = tickStep(m_top * 24 / m_field.height(), true);
    for (int tick = 0; tick * yStep <= m_top; ++tick) {
        const double y = std::round(toArea({0, tick * yStep}).y());
        const QString label = tick == 0 ? QStringLiteral("0") : formatBytes(std::llround(tick * yStep));
        surface.drawRect({m_field.left(), y, m_field.width(), 1}, 0, theme.tint(theme.edge, tick == 0 ? 0.8 : 0.16),
                         {});
        surface.drawTextFrom({m_field.left() - 6 - widthOf(label, Font::Name), y}, label, Font::Name, theme.mutedText);
    }
    const double xStep = tickStep((m_to - m_from) * 70 / m_field.width(), m_chart.xIsBytes);
    for (auto tick = std::llround(std::ceil(m_from / xStep)); static_cast<double>(tick) * xStep <= m_to; ++tick) {
        const auto value = std::llround(static_cast<double>(tick) * xStep);
        const double x = std::round(toArea({static_cast<double>(value), 0}).x());
        surface.drawRect({x, m_field.bottom(), 1, 4}, 0, theme.edge, {});
        surface.drawText({x, m_field.bottom() + 11},
                         m_chart.xIsBytes && value > 0 ? formatBytes(value) : QString::number(value), Font::Name,
                         theme.mutedText);
    }
    surface.drawText({m_field.center().x(), m_field.bottom() + 25}, m_chart.xTitle, Font::Name, theme.mutedText);
}

std::vector<QPointF> Plot::keyPlaces() const
{
    std::vector<QPointF> places;
    QPointF next = m_area.topLeft() + QPointF(8 + widthOf(m_chart.title, Font::Title) + 14, 13);
    for (const Chart::Series& series : m_chart.series) {
        const double width = swatchWidth + widthOf(series.label, Font::Name) + 16;
        next = next.x() + width > m_area.right() ? QPointF(m_area.left() + 8, next.y() + keyRowHeight) : next;
        places.push_back(next);
        next.rx() += width;
    }
    places.push_back(next);
    return places;
}

void Plot::paintKey(const Theme& theme, Surface& surface) const
{
    surface.drawTextFrom(m_area.topLeft() + QPointF(8, 13), m_chart.title, Font::Title, theme.text);
    const std::vector<QPointF> places = keyPlaces();
    for (std::size_t index = 0; index < m_chart.series.size(); ++index) {
        const Chart::Series& series = m_chart.series[index];
        const QPointF place = places[index];
        if (series.look == Chart::Series::Look::Area) {
            surface.drawRect({place.x(), place.y() - 4, 15, 9}, 1, theme.tint(series.colour, 0.25), strokeOf(series));
        } else {
            surface.drawRoute(polyline(std::array{place, place + QPointF(15, 0)}), strokeOf(series));
        }
        surface.drawTextFrom(place + QPointF(swatchWidth, 0), series.label, Font::Name, theme.text);
    }
}

void Plot::paintBlocks(const Theme& theme, Surface& surface) const
{
    for (const Chart::Block& block : m_chart.blocks) {
        QRectF rect = QRectF(toArea(block.rect.bottomLeft()), toArea(block.rect.topRight())) & m_field;
        if (!rect.isEmpty()) {
            const bool isLarge = rect.width() > 3 && rect.height() > 3;
            rect.setSize(rect.size().expandedTo({1, 1}));
            surface.drawRect(rect, 0, theme.tint(block.colour, isLarge ? 0.35 : 0.8),
                             isLarge ? Stroke{block.colour, 0.8} : Stroke());
        }
    }
}

void Plot::paintSeries(const Chart::Series& series, const Theme& theme, Surface& surface) const
{
    std::vector<QPointF> outline = outlineOf(series);
    if (outline.empty()) {
        return;
    }
    const Route line = polyline(outline);
    if (series.look == Chart::Series::Look::Area) {
        QColor fill = series.colour;
        fill.setAlphaF(0.25F);
        outline.insert(outline.end(),
                       {{outline.back().x(), m_field.bottom()}, {outline.front().x(), m_field.bottom()}});
        surface.fillUnderLine(outline, fill);
    }
    surface.drawRoute(line, strokeOf(series));
    for (const QPointF& value : series.look == Chart::Series::Look::Dots ? series.points : std::vector<QPointF>()) {
        if (value.x() >= m_from && value.x() <= m_to) {
            surface.drawRect({toArea(value) - QPointF(3.5, 3.5), QSizeF(7, 7)}, 3.5, series.colour, {theme.background});
        }
    }
}

std::vector<QPointF> Plot::outlineOf(const Chart::Series& series) const
{
    constexpr double narrowestStep = 2;
    const auto end = std::ranges::upper_bound(series.points, m_to, {}, &QPointF::x);
    auto point = std::ranges::upper_bound(series.points, m_from, {}, &QPointF::x);
    point -= point == series.points.begin() ? 0 : 1;
    std::vector<QPointF> outline;
    while (point < end) {
        QPointF start = toArea(*point++);
        start.setX(std::max(start.x(), m_field.left()));
        bool isMerged = false;
        for (; point < end && toArea(*point).x() < start.x() + narrowestStep; ++point, isMerged = true) {
            start.setY(std::min(start.y(), toArea(*point).y()));
        }
        outline.push_back(start);
        if (!isMerged && point != series.points.end()) {
            outline.emplace_back(std::min(m_field.right(), toArea(*point).x()), start.y());
        }
    }
    return outline;
}

} // namespace passlens
