#pragma once

#include "core/trace/cursor.h"
#include "gui/scene/scene.h"

namespace passlens {

enum class PictureFormat { Svg, Png, Pdf, Dot };

/// By the suffix. Throws Error if it names no format.
PictureFormat pictureFormatOf(const QString& path);

/// Whether the format is drawn with fonts, for which a QGuiApplication must exist.
bool needsFonts(PictureFormat format);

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
};

/// Writes the file whole or not at all. Throws Error or Cancelled.
void exportPicture(Picture picture, const QString& path, DotPool& pool, const JobControl& control = {});
/// The picture must have its scene.
QByteArray svgOf(const Picture& picture);

} // namespace passlens
