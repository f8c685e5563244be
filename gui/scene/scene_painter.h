#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// The one painter behind the canvas, the minimap and every exported picture.
void paintScene(const Frame& frame, Surface& surface);

} // namespace passlens
