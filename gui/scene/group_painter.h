#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// A coloured ground under each node that belongs to a group, and along the edges within a group.
void paintGroupGrounds(const Frame& frame, Surface& surface);
/// The group's name, above a node where the group begins.
void paintGroupCaption(const Frame& frame, Surface& surface, int box);

} // namespace passlens
