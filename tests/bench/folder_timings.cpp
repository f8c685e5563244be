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

void awaitSummary(TimedWindow& window)
{
    window.time([] {}, [&] { return !window.session.stages().isSummarising(); });
}

void goToNeighbour(Stages& stages, Direction direction)
{
    stages.goTo(stages.neighbour(direction, true));
}

void timeMoves(TimedWindow& window)
{
    constexpr int glance = 300; // milliseconds, in which the next stage is prepared
    Stages& stages = window.session.stages();
    const auto next = [&] { goToNeighbour(stages, Direction::Forward); };
    const auto previous = [&] { goToNeighbour(stages, Direction::Backward); };
    window.print("next stage while summing up, p95", window.percentile95(next));
    awaitSummary(window);
    window.print("next stage, p95", window.percentile95(next, glance));
    window.print("previous stage, p95", window.percentile95(previous, glance));
    window.print("next stage without a pause, p95", window.percentile95(next));
    window.print("previous stage without a pause, p95", window.percentile95(previous));
    int moves = 0;
    window.print("to and fro, p95", window.percentile95([&] { moves++ % 2 == 0 ? next() : previous(); }, glance));
}

} // namespace

void walkFolderAndExit(const QString& path)
{
    TimedWindow window;
    window.time([&] { window.session.open(path); });
    Stages& stages = window.session.stages();
    while (stages.isOpen() && stages.neighbour(Direction::Forward, true) != stages.current()) {
        window.time([&] { goToNeighbour(stages, Direction::Forward); });
    }
    awaitSummary(window);
    std::_Exit(0);
}

void timeFolder(const QString& folder)
{
    const Timeline timeline = findTimelines(folder, listDumps(folder)).front();
    const QString first = timeline.stages.front().file.path;
    beginSubject(QString("%1: %2 stages").arg(folder).arg(timeline.stages.size()), {}, 0);
    const ProcessCost summary = costOfPassLens({"info", folder});
    printRow("info: the first file alone", costOfPassLens({"info", first}));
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
    printRow("window: the folder to its first picture", window.time([&] { window.session.open(folder); }));
    timeMoves(window);
    for (const QString& path : {first, folder}) {
        printRow(path == first ? "window: the first file, as a process" : "window: every stage in turn, as a process",
                 costOfProcess(QCoreApplication::applicationFilePath(), {"--walk", path}).value());
    }
}

} // namespace passlens::bench
