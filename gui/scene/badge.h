#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// A short text on a coloured pill.
void paintBadge(const Frame& frame, Surface& surface, QPointF centre, const QString& text, QColor colour);

/// "+", "×" or "~", so that a change can be told without its colour. Nothing for what has not changed.
void paintChangeBadge(const Frame& frame, Surface& surface, QPointF centre, Change change);

} // namespace passlens
