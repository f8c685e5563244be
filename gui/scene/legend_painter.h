#pragma once

#include "gui/scene/colouring.h"
#include "gui/scene/surface.h"

namespace passlens {

inline constexpr double legendWidth = 170;

void paintLegend(const Colouring& colouring, const Theme& theme, QPointF topLeft, Surface& surface);
double heightOfLegend(const Colouring& colouring);

} // namespace passlens
