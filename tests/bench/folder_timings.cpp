#include "core/analysis/stages/stage_walk.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"
#include "tests/bench/timed_window.h"

namespace passlens::bench {
namespace {

/// Of the whole timeline, from a sample of its files.
double plainParseOfAll(const Timeline& timeline)
{
    const std::size_t sample = std::min<std::size_t>(10, timeline.stages.size());
    double time = 0;
    for (std::size_t index = 0; index < sample; ++index) {
        time += plainParseMilliseconds(timeline.stages[index * timeline.stages.size() / sample].file.path);
    }
    return time * static_cast<double>(timeline.stages.size()) / static_cast<double>(sample);
}

} // namespace

void timeFolder(const QString& folder)
{
    const Timeline timeline = findTimelines(folder, listDumps(folder)).front();
    const QString first = timeline.stages.front().file.path;
    beginSubject(QString("%1: %2 stages").arg(folder).arg(timeline.stages.size()), {}, 0);
    const ProcessCost summary = costOfPassLens({"info", folder});
    const double plain = plainParseOfAll(timeline);
    printRow("info: summary of all stages", summary);
    printRow("plain protobuf parse of each file", plain, "ms",
             QString::asprintf("%.1fx ours", plain / summary.milliseconds));
    const auto before = openDocument(first);
    const auto after = openDocument(timeline.stages.back().file.path);
    printRow("diff of the first and the last, after reading", medianMilliseconds([&] { Diff(before, after).empty(); }),
             "ms", QString("%1 nodes").arg(after->model.nodeLimit()));
    {
        TimedWindow window;
        printRow("window: the first file to its picture", window.time([&] { window.session.open(first); }));
    }
    TimedWindow window;
    Stages& stages = window.session.stages();
    printRow("window: the folder to its first picture", window.time([&] { window.session.open(folder); }));
    while (stages.isSummarising()) {
        window.time([] { QThread::msleep(5); });
    }
    for (const Direction direction : {Direction::Forward, Direction::Backward}) {
        printRow(direction == Direction::Forward ? "window: next stage, 95th percentile"
                                                 : "window: previous stage, 95th percentile",
                 window.percentile95([&] { stages.goTo(stages.neighbour(direction, true)); }, 300));
    }
}

} // namespace passlens::bench
