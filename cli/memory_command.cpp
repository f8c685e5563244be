#include "cli/application.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/json_output.h"
#include "cli/table.h"
#include "core/graph/describe.h"
#include "core/graph/pypto_terms.h"
#include "core/passes/sort_option.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/charts/memory_charts.h"
#include "gui/export/chart_export.h"

namespace passlens {
namespace {

struct Report {
    /// Null for PyPTO.
    MemoryEstimatePtr estimate;
    std::vector<AddressSpace> spaces;
    std::vector<LabelledEstimate> sortModes;
};

Json toJson(const Report& report)
{
    Json json{{"address_spaces", Json::array()}};
    for (const AddressSpace& space : report.spaces) {
        json["address_spaces"].push_back({{"name", space.name.toStdString()}, {"total_bytes", space.totalBytes}});
    }
    constexpr std::array modeKeys{"bfs", "dfs", "reverse_dfs", "stable"};
    for (std::size_t mode = 0; mode < report.sortModes.size(); ++mode) {
        const MemoryEstimatePtr& estimate = report.sortModes[mode].estimate;
        json["sort_modes"][modeKeys.at(mode)] = estimate ? Json(estimate->profile.peakBytes()) : Json();
    }
    if (!report.estimate) {
        for (const char* key :
             {"peak_bytes", "host_peak_bytes", "weight_bytes", "unknown_tensors", "peak_node", "live_at_peak"}) {
            json[key] = nullptr;
        }
        return json;
    }
    const auto& [model, profile, stored] = *report.estimate;
    Json live = Json::array();
    for (const int index : profile.liveAt(profile.peakTime)) {
        if (const MemoryBlock& block = profile.blocks[index]; block.pool == Pool::Device) {
            const std::string& node = model->op(block.tensor.node).name;
            live.push_back(
                {{"name",
                  node + ':' + (block.tensor.port == workspacePort ? "workspace" : std::to_string(block.tensor.port))},
                 {"node", node},
                 {"bytes", block.bytes ? Json(*block.bytes) : Json()}});
        }
    }
    json.update({{"peak_bytes", profile.peakBytes()},
                 {"host_peak_bytes", profile.hostPeakBytes()},
                 {"weight_bytes", stored.total()},
                 {"constant_bytes", stored.constants},
                 {"variable_bytes", stored.variables},
                 {"unknown_tensors", profile.unknownCount()},
                 {"unknown_weights", stored.unknownCount},
                 {"peak_node", profile.order.empty() ? Json() : Json(model->op(profile.peakNode()).name)},
                 {"live_at_peak", live}});
    return json;
}

void printAsTable(const Report& report)
{
    constexpr std::size_t mostRows = 20;
    if (const MemoryEstimatePtr& estimate = report.estimate) {
        printLine(estimate->summary());
        printLine(Tr::tr("The estimate is a lower bound on GE's own figure. Live at the peak:"));
        std::vector<int> live = estimate->profile.liveAt(estimate->profile.peakTime);
        std::erase_if(live, [&](int index) { return estimate->profile.blocks[index].pool != Pool::Device; });
        std::int64_t rest = estimate->profile.peakBytes();
        for (const int index : std::span(live).first(std::min(mostRows, live.size()))) {
            const MemoryBlock& block = estimate->profile.blocks[index];
            printRow("  " + (block.bytes ? formatBytes(*block.bytes) : Tr::tr("unknown")),
                     estimate->nameOfBlock(block));
            rest -= block.bytes.value_or(0);
        }
        if (live.size() > mostRows) {
            printRow("  " + formatBytes(rest), Tr::tr("and %1 more").arg(live.size() - mostRows));
        }
    }
    for (const auto& [label, estimate] : report.sortModes) {
        printLine(Tr::tr("Sorted by %1, the peak is %2.")
                      .arg(label, estimate ? formatBytes(estimate->profile.peakBytes()) : Tr::tr("unknown")));
    }
    for (const AddressSpace& space : report.spaces) {
        printLine(Tr::tr("The compiler's own total for %1 is %2.").arg(space.name, formatBytes(space.totalBytes)));
    }
}

std::vector<AddressSpace> spacesIn(const Model& model)
{
    if (!model.isPyPto) {
        return addressSpacesOfGe(model);
    }
    std::vector<AddressSpace> spaces;
    for (const GraphId graph : model.graphs()) {
        for (AddressSpace& space :
             pypto::isLeaf(model.graph(graph)) ? addressSpacesOfPyPto(model, graph) : decltype(spaces)()) {
            space.name.prepend(printable(model.graph(graph).header.name) + u'/');
            spaces.push_back(std::move(space));
        }
    }
    return spaces;
}

Chart chartOfSpace(const Report& report, const Arguments& arguments)
{
    QStringList names;
    for (const AddressSpace& space : report.spaces) {
        names += space.name;
        if (space.name.endsWith(QString::fromStdString(arguments.addresses.value_or("")))) {
            return addressChart(space, Theme::light());
        }
    }
    throw Error(
        Tr::tr("%1: there is no such address space. The file has: %2.")
            .arg(QString::fromStdString(arguments.input), names.isEmpty() ? Tr::tr("none") : shortList(names, 20)));
}

} // namespace

ExitStatus memoryCommand(const Arguments& arguments)
{
    const QString output = QString::fromStdString(arguments.output);
    Application::prepareToDraw(output);
    const Pipeline pipeline = pipelineFrom(arguments, memoryOptionKeys());
    const std::shared_ptr<const Document> document = openInput(arguments);
    const Model& model = document->model;
    const std::shared_ptr<const Trace> trace = runOn(*document, pipeline);
    if (logFindings(*trace) != ExitStatus::Done) {
        return ExitStatus::Negative;
    }

    const Options options(model, pipeline.overrides);
    Report report{model.isPyPto ? nullptr : estimateMemory(trace, trace->stepCount(), options), spacesIn(model)};
    if (model.isPyPto && report.spaces.empty()) {
        throw Error(Tr::tr("%1: no leaf has address ranges, and the estimate is for GE's graphs.").arg(document->path));
    }
    if (arguments.comparesSortModes) {
        report.sortModes = estimateEachSortMode(model, pipeline);
    }

    if (!output.isEmpty() && (arguments.addresses || model.isPyPto)) {
        exportChart(chartOfSpace(report, arguments), output);
    } else if (!output.isEmpty() && arguments.comparesSortModes) {
        exportChart(sortModeChart(report.sortModes, {}, Theme::light()), output);
    } else if (!output.isEmpty()) {
        std::vector<LabelledEstimate> curves;
        if (trace->stepCount() > 0) {
            curves.push_back({Tr::tr("Before"), estimateMemory(trace, 0, options)});
        }
        curves.push_back({curves.empty() ? Tr::tr("Device") : Tr::tr("After"), report.estimate});
        exportChart(liveMemoryChart(curves, {}, Theme::light()), output);
    }
    arguments.json ? printJson(toJson(report)) : printAsTable(report);
    return ExitStatus::Done;
}

} // namespace passlens
