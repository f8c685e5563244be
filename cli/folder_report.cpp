#include "cli/folder_report.h"

#include "cli/diff_report.h"
#include "cli/inputs.h"
#include "cli/table.h"
#include "core/analysis/diff/change_groups.h"
#include "core/analysis/stages/stage_walk.h"
#include "core/analysis/stages/swap_in_stages.h"
#include "core/passes/swap/swap_list.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

struct TimelineReport {
    TimelineReport(const Timeline& timeline, const QStringList& hidden) : summaries(timeline.stages.size())
    {
        summariseStages(timeline, 0, hidden, {},
                        [this](int index, StageSummary summary) { summaries[index] = std::move(summary); });
        if (const int stage = findSwapStage(timeline);
            stage != none && summaries[stage].error.isEmpty() && summaries[stage - 1].error.isEmpty()) {
            replay = replaySwap(openDocument(timeline.stages[stage - 1].file.path),
                                openDocument(timeline.stages[stage].file.path));
        }
    }

    std::vector<StageSummary> summaries;
    std::optional<SwapReplay> replay;
};

Json toJson(const Timeline& timeline, const TimelineReport& report)
{
    Json json{{"name", timeline.name.toStdString()}};
    for (std::size_t index = 0; index < timeline.stages.size(); ++index) {
        const Stage& stage = timeline.stages[index];
        const StageSummary& summary = report.summaries[index];
        Json entry{{"name", stage.name.toStdString()},      {"number", stage.number},
                   {"file", stage.file.path.toStdString()}, {"nodes", summary.nodes},
                   {"changed", summary.hasChanges},         {"nodes_added", summary.added},
                   {"nodes_removed", summary.removed},      {"nodes_changed", summary.changed}};
        if (!summary.error.isEmpty()) {
            entry.update({{"error", summary.error.toStdString()}, {"nodes", Json()}});
        }
        for (const PartialStage& part : stage.parts) {
            entry["parts"].push_back(part.file.path.toStdString());
        }
        json["stages"].push_back(std::move(entry));
    }
    if (report.replay) {
        json["swap_replay"] = {{"option", report.replay->pipeline.overrides.at(swapListOption)},
                               {"matches", report.replay->difference.empty()},
                               {"diff", diffToJson(report.replay->difference)}};
    }
    return json;
}

void printAsTable(const Timeline& timeline, const TimelineReport& report)
{
    printLine(printable(timeline.name.toStdString()));
    for (std::size_t index = 0; index < timeline.stages.size(); ++index) {
        const StageSummary& summary = report.summaries[index];
        const QString counts = countsOf(summary).replace(u'−', u'-');
        const QString row =
            QStringLiteral("%1  %2 %3  %4")
                .arg(QString::number(timeline.stages[index].number).rightJustified(6),
                     printable(timeline.stages[index].name.toStdString()).leftJustified(54),
                     summary.error.isEmpty() ? QString::number(summary.nodes).rightJustified(7) : summary.error,
                     counts);
        printLine(row);
    }
    if (report.replay) {
        printLine(Tr::tr("SwapSpacePass replayed with %1. Against GE's result: %2")
                      .arg(printable(report.replay->pipeline.overrides.at(swapListOption)),
                           summarise(report.replay->difference)));
    }
}

} // namespace

void printFolder(const Arguments& arguments)
{
    Json list = Json::array();
    for (const Timeline& timeline : wantedTimelines(arguments)) {
        const TimelineReport report(timeline, hiddenAttributes(arguments));
        arguments.json ? list.push_back(toJson(timeline, report)) : printAsTable(timeline, report);
    }
    if (arguments.json) {
        printJson({{"timelines", list}});
    }
}

} // namespace passlens
