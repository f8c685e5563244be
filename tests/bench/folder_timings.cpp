#include "core/analysis/stages/stage_walk.h"
#include "gui/session/session.h"
#include "gui/session/stages.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"
#include "tests/bench/timed_window.h"

#include <ge_ir.pb.h>
#include <google/protobuf/text_format.h>

namespace passlens::bench {
namespace {

/// Of the whole timeline, from a sample of its files.
double plainParseMilliseconds(const Timeline& timeline)
{
    const std::size_t sample = std::min<std::size_t>(10, timeline.stages.size());
    const double time = millisecondsOf([&] {
        for (std::size_t index = 0; index < sample; ++index) {
            const InputFile file(timeline.stages[index * timeline.stages.size() / sample].file.path);
            ge::ModelDef model;
            google::protobuf::TextFormat::ParseFromString(file.read(0, file.size()), &model);
        }
    });
    return time * static_cast<double>(timeline.stages.size()) / static_cast<double>(sample);
}

} // namespace

void timeFolder(const QString& folder)
{
    const Timeline timeline = findTimelines(folder, listDumps(folder)).front();
    const QString first = timeline.stages.front().file.path;
    std::printf("\n%s: %zu stages\n", qPrintable(folder), timeline.stages.size());
    const double summary = passLensMilliseconds({"info", folder});
    const double plain = plainParseMilliseconds(timeline);
    printRow("info: summary of all stages", summary);
    printRow("plain protobuf parse of each file", plain, "ms", QString::asprintf("%.1fx ours", plain / summary));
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
