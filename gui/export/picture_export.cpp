#include "gui/export/picture_export.h"

#include "core/formats/dot/dot_writer.h"
#include "core/support/error.h"
#include "core/support/output_file.h"
#include "core/support/tr.h"
#include "core/trace/footprint.h"
#include "gui/scene/picking.h"
#include "gui/scene/qt_surface.h"
#include "gui/scene/scene_painter.h"
#include "gui/scene/svg_surface.h"

#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <spdlog/spdlog.h>

#include <QBuffer>
#include <cmath>

namespace passlens {
namespace {

/// QPainter and most image viewers stop at 32,767 pixels.
constexpr double longestPngSide = 32'000;
constexpr double mostPngPixels = 250e6;
/// PDF readers refuse a page of more than 200 inches.
constexpr double longestPdfSide = 14'400;

void paintWithQt(const Frame& frame, QPainter& painter, double zoom)
{
    GlyphCache glyphs;
    painter.setTransform(QTransform::fromScale(zoom, zoom).translate(-frame.area.x(), -frame.area.y()));
    QtSurface surface(painter, glyphs);
    paintScene(frame, surface);
}

QByteArray svgOf(const Frame& frame)
{
    SvgSurface surface(frame.area);
    paintScene(frame, surface);
    return surface.document();
}

void writeSvg(const Frame& frame, const QString& path, const JobControl& control)
{
    const QByteArray svg = svgOf(frame);
    control.checkpoint();
    writeWholeFile(path, [&](QIODevice& file) { file.write(svg); });
}

void writePng(const Frame& frame, const QString& path, const JobControl& control)
{
    const QSizeF size = frame.area.size();
    const auto fitsAt = [&](double zoom) {
        return zoom * std::max(size.width(), size.height()) <= longestPngSide &&
               zoom * zoom * size.width() * size.height() <= mostPngPixels;
    };
    if (!fitsAt(1)) {
        throw Error(
            Tr::tr("%1: a legible picture needs %2 × %3 pixels, and a PNG can have %4 on a side and %5 million in all. "
                   "Export SVG or PDF instead, or a part of the graph.")
                .arg(path, QString::number(std::lround(size.width())), QString::number(std::lround(size.height())),
                     QString::number(longestPngSide), QString::number(mostPngPixels / 1e6)));
    }
    const double zoom = fitsAt(6) ? 2 : 1; // a small picture can afford to be sharp on dense screens
    QImage image((size * zoom).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    paintWithQt(frame, painter, zoom);
    painter.end();
    control.checkpoint();
    constexpr int quickCompression = 80;
    QBuffer png; // Qt's PNG writer leaks when its device fails
    if (!image.save(&png, "PNG", quickCompression)) {
        throw std::bad_alloc();
    }
    writeWholeFile(path, [&](QIODevice& file) { file.write(png.data()); });
}

void writePdf(const Frame& frame, const QString& path, const JobControl& control)
{
    const int columns = static_cast<int>(std::ceil(frame.area.width() / longestPdfSide));
    const int rows = static_cast<int>(std::ceil(frame.area.height() / longestPdfSide));
    const QSizeF page(std::ceil(frame.area.width() / columns), std::ceil(frame.area.height() / rows));
    writeWholeFile(path, [&](QIODevice& file) {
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
            Frame tile = frame;
            tile.area = {frame.area.topLeft() + QPointF(column * page.width(), row * page.height()), page};
            paintWithQt(tile, painter, 1);
        }
    });
}

Emphasis emphasisOf(const Picture& picture)
{
    const Step* step = picture.marksStep ? picture.cursor.currentStep() : nullptr;
    return {.step = step ? footprintOf(picture.cursor.trace(), *step) : Elements()};
}

Frame frameOf(const Picture& picture, const Emphasis& emphasis)
{
    return {*picture.scene, picture.cursor, Theme::light(), emphasis,
            picture.area.value_or(picture.scene->bounds()).toAlignedRect()};
}

void writeDotFile(const Picture& picture, const QString& path)
{
    const Model& model = picture.cursor.model();
    const std::vector<NodeId> nodes = picture.area ? nodesIn(*picture.scene, picture.cursor, *picture.area).nodes()
                                      : picture.scope.nodes ? *picture.scope.nodes
                                                            : model.directNodes(picture.scope.graph);
    const std::string text = writeDot(model, picture.scope.graph, nodes);
    writeWholeFile(path, [&](QIODevice& file) { file.write(text.data(), std::ssize(text)); });
}

} // namespace

PictureFormat pictureFormatOf(const QString& path)
{
    const qsizetype index = QStringList{"svg", "png", "pdf", "dot"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw Error(Tr::tr("%1: the name must end in .svg, .png, .pdf or .dot.").arg(path));
    }
    return static_cast<PictureFormat>(index);
}

bool needsFonts(PictureFormat format)
{
    return format == PictureFormat::Png || format == PictureFormat::Pdf;
}

void exportPicture(Picture picture, const QString& path, DotPool& pool, const JobControl& control)
{
    const PictureFormat format = pictureFormatOf(path);
    if (format == PictureFormat::Dot) {
        writeDotFile(picture, path);
        return;
    }
    const Cursor& cursor = picture.cursor;
    if (!picture.scene) {
        picture.scene = buildScene(cursor.trace(), picture.scope.at(cursor), pool, control);
    }
    if (const int failed = picture.scene->layout().failedParts; failed > 0) {
        spdlog::warn("Graphviz failed on {} parts of the picture, which are in a plain arrangement", failed);
    }
    const auto write = format == PictureFormat::Svg ? writeSvg : format == PictureFormat::Png ? writePng : writePdf;
    write(frameOf(picture, emphasisOf(picture)), path, control);
}

QByteArray svgOf(const Picture& picture)
{
    return svgOf(frameOf(picture, emphasisOf(picture)));
}

} // namespace passlens
