#include "cli/application.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/json_output.h"
#include "cli/table.h"
#include "core/passes/swap/swap_list.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/charts/memory_charts.h"
#include "gui/export/chart_export.h"

namespace passlens {
namespace {

std::optional<std::int64_t> sizeIn(const std::optional<std::string>& text)
{
    return text ? std::optional(parseBytes(QString::fromStdString(*text))) : std::nullopt;
}

Json toJson(const SwapPlans& plans, const Model& model, double bytesPerSecond)
{
    const SwapPlan& plan = plans.best();
    Json choices = Json::array();
    for (const SwapPlan& choice : plans.choices) {
        choices.push_back({{"peak_bytes", choice.peakBytes}, {"swapped_bytes", choice.movedBytes}});
    }
    return {{"option", plan.list},
            {"peak_before", plans.choices.front().peakBytes},
            {"peak_after", plan.peakBytes},
            {"swapped_bytes", plan.movedBytes},
            {"met", plans.meetsBudget(plan)},
            {"budget_bytes", plans.budget ? Json(*plans.budget) : Json()},
            {"host_peak_bytes", plan.hostPeakBytes},
            {"transfer_seconds", plan.transferSeconds(bytesPerSecond)},
            {"peak_node", plan.peakNode == none ? Json() : Json(model.op(plan.peakNode).name)},
            {"unknown_tensors", plans.unknownTensors},
            {"choices", choices}};
}

} // namespace

ExitStatus planCommand(const Arguments& arguments)
{
    const QString output = QString::fromStdString(arguments.output);
    Application::prepareToDraw(output);
    const Pipeline pipeline = pipelineFrom(arguments, memoryOptionKeys());
    std::optional<std::int64_t> budget = sizeIn(arguments.budget);
    const std::optional<std::int64_t> device = sizeIn(arguments.deviceSize);
    const std::shared_ptr<const Document> document = openInput(arguments);
    const Model& model = document->model;
    warnOfSwapStage(*document);
    if (device) {
        const auto start = runPipeline(model, {{}, pipeline.overrides});
        const StoredBytes stored = estimateMemory(start, 0, {model, pipeline.overrides})->stored;
        budget = stored.leftOf(*device);
        if (!budget) {
            throw Error(Tr::tr("The device's size gives no budget, because of %Ln weight(s) of unknown size.", nullptr,
                               stored.unknownCount));
        }
    }

    const SwapPlans plans = planSwaps(model, pipeline.overrides, budget);
    const double bytesPerSecond = arguments.bandwidth ? *arguments.bandwidth * 1e9 : defaultBytesPerSecond;
    if (!output.isEmpty()) {
        exportChart(planChart(plans, Theme::light()), output);
    }
    if (arguments.json) {
        printJson(toJson(plans, model, bytesPerSecond));
    } else {
        printLine(plans.describe(plans.best(), model, bytesPerSecond));
        printLine(QLatin1String(swapListOption) + u'=' + printable(plans.best().list));
    }
    return plans.meetsBudget(plans.best()) ? ExitStatus::Done : ExitStatus::Negative;
}

} // namespace passlens
