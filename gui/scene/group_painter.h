#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// The colour behind the boxes and edges that belong together, in a group or in an open fold.
void paintGround(Surface& surface, const QRectF& box, QColor colour);
void paintGround(Surface& surface, const Route& route, QColor colour);

/// A coloured ground under each node that belongs to a group, and along the edges within a group.
void paintGroupGrounds(const Frame& frame, Surface& surface);
/// The group's name, above a node where the group begins.
void paintGroupCaption(const Frame& frame, Surface& surface, int box);

} // namespace passlens
