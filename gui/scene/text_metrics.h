#pragma once

#include <QString>

/// Text is measured without a font. The layout is then the same on every machine, and SVG needs no font system.
namespace passlens {

enum class Font {
    /// Bold and proportional.
    Title,
    /// These two are monospaced.
    Name,
    Label,
};

int pixelSizeOf(Font font);

/// At least what the text needs in the DejaVu fonts, which are wider than most.
double widthOf(QStringView text, Font font);

/// The text, or as much of it as fits beside an ellipsis.
QString elided(const QString& text, Font font, double width, Qt::TextElideMode side);

} // namespace passlens
