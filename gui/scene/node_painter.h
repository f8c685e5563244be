#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// What lies behind a box that stands out.
struct Halos {
    bool isInStep = false;
    bool isFound = false;
    bool isSelected = false;
    bool isHovered = false;
};

void paintHalos(const Frame& frame, Surface& surface, const QRectF& rect, const Halos& halos);
void paintNodeHalo(const Frame& frame, Surface& surface, int box);

/// A box with its text, its marks and the labels of its outputs.
void paintNode(const Frame& frame, Surface& surface, int box);

} // namespace passlens
