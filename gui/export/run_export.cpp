#include "gui/export/run_export.h"

#include "core/graph/describe.h"
#include "core/support/output_file.h"
#include "core/support/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace passlens {
namespace {

/// All of a small scene. In a large one, the view moves only when the step's node would leave it.
QRectF areaFor(const Scene& scene, const QRectF& node, const QRectF& before)
{
    const QRectF bounds = scene.bounds();
    const QSizeF size =
        bounds.width() <= 2200 && bounds.height() <= 2200 ? bounds.size() : bounds.size().boundedTo({1600, 1000});
    if (!before.isNull() && (node.isNull() || (before - QMarginsF(40, 80, 40, 80)).contains(node))) {
        return before;
    }
    const QPointF corner =
        (node.isNull() ? QPointF(bounds.center().x(), 0) : node.center()) - QPointF(size.width(), size.height()) / 2;
    const auto within = [](double value, double least, double most) { return std::max(least, std::min(value, most)); };
    return {{within(corner.x(), bounds.left(), bounds.right() - size.width()),
             within(corner.y(), bounds.top(), bounds.bottom() - size.height())},
            size};
}

void forEachPicture(const std::shared_ptr<const Trace>& trace, const QString& path, DotPool& pool,
                    const JobControl& control, const std::function<void(const Picture&)>& use)
{
    if (trace->stepCount() > mostExportedSteps) {
        throw Error(Tr::tr("%1: the run has %2 steps, and at most %3 can be exported. Export single steps instead.")
                        .arg(path, QString::number(trace->stepCount()), QString::number(mostExportedSteps)));
    }
    Cursor cursor(trace);
    Picture picture{.cursor = cursor, .marksStep = true};
    for (int position = 0; position <= trace->stepCount(); ++position) {
        control.checkpoint(static_cast<double>(position) / (trace->stepCount() + 1));
        cursor.seek(position);
        const Step* step = cursor.currentStep();
        const NodeId node = step && !step->nodes.empty() ? step->nodes.front() : none;
        const Scope scope = (node == none ? picture.scope : Scope{cursor.model().node(node).graph}).at(cursor);
        if (!picture.scene || scope != picture.scope) {
            picture.scene = buildScene(*trace, picture.scope = scope, pool, {control.stop});
            picture.area.reset();
        }
        picture.area = areaFor(*picture.scene, picture.scene->rectOf(node), picture.area.value_or(QRectF()));
        use(picture);
    }
}

} // namespace

QStringList numberedPaths(const Trace& trace, const QString& path)
{
    const QString suffix = u'.' + QFileInfo(path).suffix();
    const qsizetype digits = std::max<qsizetype>(3, QString::number(trace.stepCount()).size());
    QStringList paths;
    for (int position = 0; position <= std::min(trace.stepCount(), mostExportedSteps); ++position) {
        paths += path.chopped(suffix.size()) + u'-' + QString::number(position).rightJustified(digits, u'0') + suffix;
    }
    return paths;
}

void exportRunAsImages(const std::shared_ptr<const Trace>& trace, const QString& path, DotPool& pool,
                       const JobControl& control)
{
    checkSuffix(path, QStringLiteral("dot"));
    const QStringList paths = numberedPaths(*trace, path);
    forEachPicture(trace, path, pool, control, [&](const Picture& picture) {
        exportPicture(picture, paths[picture.cursor.position()], pool, {control.stop});
    });
}

bool isPagePath(const QString& path)
{
    return path.endsWith(u".html", Qt::CaseInsensitive);
}

void exportRunAsPage(const std::shared_ptr<const Trace>& trace, const QString& title, const QString& path,
                     DotPool& pool, const JobControl& control)
{
    // Consecutive pictures share most of their lines, so each line is stored once.
    QHash<QByteArray, int> numberOfLine;
    QJsonArray lines;
    QJsonArray frames;
    forEachPicture(trace, path, pool, control, [&](const Picture& picture) {
        QJsonArray numbers;
        for (const QByteArray& line : svgOf(drawingOf(picture)).split('\n')) {
            if (!numberOfLine.contains(line)) {
                numberOfLine.insert(line, static_cast<int>(lines.size()));
                lines += QString::fromUtf8(line);
            }
            numbers += numberOfLine[line];
        }
        const int position = picture.cursor.position();
        const Step* step = picture.cursor.currentStep();
        QStringList findings;
        for (const Finding& finding : trace->findingsOf(position - 1, position)) {
            findings += QString::fromStdString(finding.id) + "  " + finding.text;
        }
        frames += QJsonObject{
            {"lines", numbers},
            {"place", Tr::tr("Step %1 of %2").arg(position).arg(trace->stepCount())},
            {"rule", step ? QString::fromStdString(trace->passOf(*step).name + ' ' + step->rule) : QString()},
            {"text", step ? step->text : Tr::tr("This is the graph before the run. The arrow keys step through it.")},
            {"node", step && !step->nodes.empty() ? nameOf(picture.cursor.model(), step->nodes.front()) : QString()},
            {"findings", findings.join(u'\n')}};
    });

    QFile page(QStringLiteral(":/export/run.html"));
    if (!page.open(QIODevice::ReadOnly)) {
        throw Error(page.errorString());
    }
    const QJsonObject labels{
        {"back", Tr::tr("Previous step")}, {"next", Tr::tr("Next step")}, {"slider", Tr::tr("Step")}};
    // No text of the user's can then end the script element.
    const QByteArray json = QJsonDocument({{"title", title}, {"labels", labels}, {"lines", lines}, {"frames", frames}})
                                .toJson(QJsonDocument::Compact)
                                .replace('<', "\\u003c");
    writeWholeFile(path, [&](QIODevice& file) { file.write(page.readAll().replace("\"RUN\"", json)); });
}

} // namespace passlens
