#include "gui/export/picture_export.h"

#include "core/formats/dot/dot_writer.h"
#include "core/support/output_file.h"
#include "core/trace/footprint.h"
#include "gui/scene/legend_painter.h"
#include "gui/scene/picking.h"
#include "gui/scene/scene_painter.h"

#include <QIODevice>
#include <spdlog/spdlog.h>

namespace passlens {
namespace {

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

Drawing drawingOf(const Picture& picture)
{
    const Step* step = picture.marksStep ? picture.cursor.currentStep() : nullptr;
    const Emphasis emphasis{.step = step ? footprintOf(picture.cursor.trace(), *step) : Elements(),
                            .colouring = picture.colouring};
    const bool hasLegend = picture.colouring.mode() != ColourBy::Kind;
    const QRectF graph = picture.area.value_or(picture.scene->bounds()).toAlignedRect();
    const QRectF legend(graph.left() - legendWidth - 20, graph.top(), legendWidth + 20,
                        heightOfLegend(picture.colouring) + 20);
    return {hasLegend ? graph | legend : graph, [=, &picture](Surface& surface, const QRectF& part) {
                paintScene({*picture.scene, picture.cursor, Theme::light(), emphasis, part}, surface);
                if (hasLegend) {
                    paintLegend(picture.colouring, Theme::light(), legend.topLeft() + QPointF(10, 10), surface);
                }
            }};
}

void exportPicture(Picture picture, const QString& path, DotPool& pool, const JobControl& control)
{
    if (checkSuffix(path, QStringLiteral("dot")) == u"dot") {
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
    writeDrawing(drawingOf(picture), path, control);
}

} // namespace passlens
