#pragma once

#include "gui/scene/frame.h"

class QImage;
class QTransform;

namespace passlens {

/// Paints a view from too far out to read, as coloured boxes and thin lines. It sets the pixels of `image`, which must
/// be RGB32, by itself: QPainter would take a second for 100,000 boxes. `toImage` only scales and shifts.
void paintOverview(const Frame& frame, const QTransform& toImage, QImage& image);

} // namespace passlens
