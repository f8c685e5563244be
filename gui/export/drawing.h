#pragma once

#include "core/support/job_control.h"
#include "gui/scene/surface.h"

#include <QImage>

namespace passlens {

/// Anything that can be painted on a surface: a graph or a chart.
struct Drawing {
    QRectF area;
    /// Paints at least the given part of the area.
    std::function<void(Surface&, const QRectF&)> paint;
};

/// Whether a file with that name is drawn with fonts, for which a QGuiApplication must exist.
bool needsFonts(const QString& path);

/// Throws Error unless the name ends in .svg, .png, .pdf or `otherSuffix`. Returns the suffix.
QString checkSuffix(const QString& path, const QString& otherSuffix);

QByteArray svgOf(const Drawing& drawing);
/// Throws Error, which starts with `purpose`, if it would be too large.
QImage imageOf(const Drawing& drawing, const QString& purpose);

/// As SVG, PNG or PDF, by the suffix. Writes the file whole or not at all. Throws Error or Cancelled.
void writeDrawing(const Drawing& drawing, const QString& path, const JobControl& control);

} // namespace passlens
