#include "gui/export/drawing.h"

#include "core/support/error.h"
#include "core/support/output_file.h"
#include "core/support/tr.h"
#include "gui/scene/qt_surface.h"
#include "gui/scene/svg_surface.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

#include <cmath>

namespace passlens {
namespace {

/// QPainter and most image viewers stop at 32,767 pixels.
constexpr double longestPngSide = 32'000;
constexpr double mostPngPixels = 250e6;
/// PDF readers refuse a page of more than 200 inches.
constexpr double longestPdfSide = 14'400;

QString suffixOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

void paintWithQt(const Drawing& drawing, const QRectF& part, QPainter& painter, double zoom)
{
    GlyphCache glyphs;
    painter.setTransform(QTransform::fromScale(zoom, zoom).translate(-part.x(), -part.y()));
    QtSurface surface(painter, glyphs);
    drawing.paint(surface, part);
}

QByteArray pngOf(const QImage& image)
{
    constexpr int quickCompression = 80;
    QBuffer png; // Qt's PNG writer leaks when its device fails
    if (!image.save(&png, "PNG", quickCompression)) {
        throw std::bad_alloc();
    }
    return png.data();
}

void writePdf(const Drawing& drawing, QIODevice& file, const JobControl& control)
{
    const int columns = static_cast<int>(std::ceil(drawing.area.width() / longestPdfSide));
    const int rows = static_cast<int>(std::ceil(drawing.area.height() / longestPdfSide));
    const QSizeF page(std::ceil(drawing.area.width() / columns), std::ceil(drawing.area.height() / rows));
    QPdfWriter writer(&file);
    writer.setCreator(QStringLiteral("PassLens"));
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (int index = 0; index < rows * columns; ++index) {
        control.checkpoint(static_cast<double>(index) / (rows * columns));
        if (index > 0) {
            writer.newPage();
        }
        const auto [row, column] = std::div(index, columns);
        paintWithQt(drawing, {drawing.area.topLeft() + QPointF(column * page.width(), row * page.height()), page},
                    painter, 1);
    }
}

} // namespace

bool needsFonts(const QString& path)
{
    return suffixOf(path) == u"png" || suffixOf(path) == u"pdf";
}

QString checkSuffix(const QString& path, const QString& otherSuffix)
{
    if (!QStringList{"svg", "png", "pdf", otherSuffix}.contains(suffixOf(path))) {
        throw Error(Tr::tr("%1: the name must end in .svg, .png, .pdf or .%2.").arg(path, otherSuffix));
    }
    return suffixOf(path);
}

QByteArray svgOf(const Drawing& drawing)
{
    SvgSurface surface(drawing.area);
    drawing.paint(surface, drawing.area);
    return surface.document();
}

QImage imageOf(const Drawing& drawing, const QString& purpose)
{
    const QSizeF size = drawing.area.size();
    const auto fitsAt = [&](double zoom) {
        return zoom * std::max(size.width(), size.height()) <= longestPngSide &&
               zoom * zoom * size.width() * size.height() <= mostPngPixels;
    };
    if (!fitsAt(1)) {
        throw Error(
            Tr::tr("%1: a legible picture needs %2 × %3 pixels, and a PNG can have %4 on a side and %5 million in all. "
                   "Export SVG or PDF instead, or a part of the graph.")
                .arg(purpose, QString::number(std::lround(size.width())), QString::number(std::lround(size.height())),
                     QString::number(longestPngSide), QString::number(mostPngPixels / 1e6)));
    }
    const double zoom = fitsAt(6) ? 2 : 1; // a small picture can afford to be sharp on dense screens
    QImage image((size * zoom).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    paintWithQt(drawing, drawing.area, painter, zoom);
    return image;
}

void writeDrawing(const Drawing& drawing, const QString& path, const JobControl& control)
{
    if (suffixOf(path) == u"pdf") {
        writeWholeFile(path, [&](QIODevice& file) { writePdf(drawing, file, control); });
        return;
    }
    const QByteArray bytes = suffixOf(path) == u"png" ? pngOf(imageOf(drawing, path)) : svgOf(drawing);
    control.checkpoint();
    writeWholeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace passlens
