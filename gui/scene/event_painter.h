#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// The curves from each Send to its Recv, which lie below the boxes. A long one shows only while an end stands out.
void paintEventLinks(const Frame& frame, Surface& surface);
/// The event's number, on a Send or a Recv.
void paintEventBadge(const Frame& frame, Surface& surface, int box);

} // namespace passlens
