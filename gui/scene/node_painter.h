#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// A box with its text, its marks and the labels of its outputs.
void paintNode(const Frame& frame, Surface& surface, int box);

} // namespace passlens
