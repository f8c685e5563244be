#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/json_output.h"
#include "cli/table.h"
#include "core/analysis/stages/history.h"
#include "core/graph/describe.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {

ExitStatus historyCommand(const Arguments& arguments)
{
    const std::optional<NodeQuery> query =
        arguments.isCondition ? std::optional(NodeQuery(QString::fromStdString(arguments.second))) : std::nullopt;
    for (const Timeline& timeline : wantedTimelines(arguments)) {
        const StageHit hit = firstStageWhere(
            timeline, [&](const Operator& op) { return query ? query->matches(op) : op.name == arguments.second; });
        if (hit.stage == none) {
            continue;
        }
        std::vector<HistoryEvent> events;
        if (query) {
            const QString names = namesOf(openDocument(timeline.stages[hit.stage].file.path)->model, hit.nodes);
            events.push_back({hit.stage, "first", Tr::tr("It first holds for %1.").arg(names)});
        } else {
            events = historyOf(timeline, hit.stage, hit.nodes.front(), hiddenAttributes(arguments));
        }
        Json list = Json::array();
        for (const HistoryEvent& event : events) {
            const Stage& stage = timeline.stages[event.stage];
            list.push_back({{"stage", stage.name.toStdString()},
                            {"number", stage.number},
                            {"kind", event.kind},
                            {"text", event.text.toStdString()}});
            if (!arguments.json) {
                printLine(QString::number(stage.number).rightJustified(6) + "  " + printable(stage.name.toStdString()) +
                          "\n        " + event.text);
            }
        }
        if (arguments.json) {
            printJson({{"timeline", timeline.name.toStdString()}, {"events", list}});
        }
        return ExitStatus::Done;
    }
    throw Error(
        (query ? Tr::tr("%1: in no stage does a node meet \"%2\".") : Tr::tr("%1: in no stage is a node named \"%2\"."))
            .arg(QString::fromStdString(arguments.input), printable(arguments.second)));
}

} // namespace passlens
