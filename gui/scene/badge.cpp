#include "gui/scene/badge.h"

namespace passlens {
namespace {

void paintPill(const Frame& frame, Surface& surface, QPointF centre, double width, QColor colour)
{
    constexpr double radius = 6.5;
    width = std::max(width, 2 * radius);
    surface.drawRect({centre.x() - width / 2, centre.y() - radius, width, 2 * radius}, radius, colour,
                     {frame.theme.background});
}

} // namespace

void paintBadge(const Frame& frame, Surface& surface, QPointF centre, const QString& text, QColor colour)
{
    paintPill(frame, surface, centre, widthOf(text, Font::Label) + 10, colour);
    surface.drawText(centre - QPointF(0, 0.5), text, Font::Label, frame.theme.background);
}

void paintChangeBadge(const Frame& frame, Surface& surface, QPointF centre, Change change)
{
    if (const QColor colour = frame.theme.colourOf(change); colour.isValid()) {
        paintPill(frame, surface, centre, 0, colour);
        surface.drawText(centre - QPointF(0, 0.4), signOf(change), Font::Title, frame.theme.background);
    }
}

} // namespace passlens
