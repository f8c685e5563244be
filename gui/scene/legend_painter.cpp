#include "gui/scene/legend_painter.h"

namespace passlens {
namespace {

constexpr double rowHeight = 17;
constexpr double padding = 8;

} // namespace

void paintLegend(const Colouring& colouring, const Theme& theme, QPointF topLeft, Surface& surface)
{
    surface.drawRect({topLeft, QSizeF(legendWidth, heightOfLegend(colouring))}, 5, theme.background,
                     {theme.placeholder});
    QPointF place = topLeft + QPointF(padding, padding + rowHeight / 2 - 2);
    surface.drawTextFrom(place, nameOf(colouring.mode()), Font::Title, theme.text);
    for (const Colouring::Entry& entry : colouring.legend(theme)) {
        place.ry() += rowHeight;
        surface.drawRect({place.x(), place.y() - 5, 14, 10}, 2, theme.tint(entry.colour, 0.6), {entry.colour});
        surface.drawTextFrom(place + QPointF(20, 0), elided(entry.label, Font::Name, legendWidth - 34, Qt::ElideRight),
                             Font::Name, theme.text);
    }
}

double heightOfLegend(const Colouring& colouring)
{
    return 2 * padding - 4 + rowHeight * static_cast<double>(1 + colouring.legend(Theme::light()).size());
}

} // namespace passlens
