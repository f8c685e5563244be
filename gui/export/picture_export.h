#pragma once

#include "gui/export/drawing.h"
#include "gui/scene/colouring.h"
#include "gui/scene/scene.h"

namespace passlens {

struct Picture {
    /// The graph at the step to show.
    const Cursor& cursor;
    Scope scope;
    /// The layout of the scope. If null, one is made when the format needs it.
    ScenePtr scene;
    /// The part of the scene to show. Nothing means all of it.
    std::optional<QRectF> area;
    /// Highlights what the current step touches.
    bool marksStep = false;
    /// Any but the usual one comes with a legend.
    Colouring colouring;
};

/// The picture must have its scene, and must outlive the drawing.
Drawing drawingOf(const Picture& picture);

/// As .svg, .png, .pdf or .dot. Writes the file whole or not at all. Throws Error or Cancelled.
void exportPicture(Picture picture, const QString& path, DotPool& pool, const JobControl& control = {});

} // namespace passlens
