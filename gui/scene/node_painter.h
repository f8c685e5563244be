#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// What lies behind a box that stands out.
void paintNodeHalo(const Frame& frame, Surface& surface, int box);

/// A box with its text, its marks and the labels of its outputs.
void paintNode(const Frame& frame, Surface& surface, int box);

} // namespace passlens
