#include "gui/charts/memory_charts.h"

#include "core/graph/describe.h"
#include "core/support/csv.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>

namespace passlens {
namespace {

using Look = Chart::Series::Look;

Chart::Series curveOf(const QString& label, const std::vector<double>& places, const std::vector<std::int64_t>& bytes,
                      QColor colour, Look look)
{
    Chart::Series series{label + u' ' + formatBytes(bytes.empty() ? 0 : std::ranges::max(bytes)), colour, look};
    for (std::size_t time = 0; !bytes.empty() && time < places.size(); ++time) {
        series.points.emplace_back(places[time], bytes[std::min(time, bytes.size() - 1)]);
    }
    return series;
}

QByteArray csvOf(const std::vector<LabelledEstimate>& estimates)
{
    QByteArray csv = csvRow({"curve", "time", "node", "type", "device_bytes", "host_bytes", "unknown_tensors"});
    for (const auto& [label, estimate] : estimates) {
        const MemoryProfile& profile = estimate->profile;
        std::vector<int> unknownChange(profile.order.size() + 1);
        for (const MemoryBlock& block : profile.blocks) {
            unknownChange[block.first] += block.isFeatureMap() && !block.bytes ? 1 : 0;
            unknownChange[block.last + 1] -= block.isFeatureMap() && !block.bytes ? 1 : 0;
        }
        for (int time = 0, unknown = 0; time < std::ssize(profile.order); ++time) {
            const Operator& op = estimate->model->op(profile.order[time]);
            csv += csvRow({csvText(label), csvNumber(time), csvText(printable(op.name)), csvText(printable(op.type)),
                           csvNumber(profile.device[time]), csvNumber(profile.host[time]),
                           csvNumber(unknown += unknownChange[time])});
        }
    }
    return csv;
}

std::vector<Chart::Level> budgetLevel(std::optional<std::int64_t> budget)
{
    return std::vector<Chart::Level>(budget ? 1 : 0, {Tr::tr("Budget"), static_cast<double>(budget.value_or(0))});
}

Chart chartOverTime(const std::vector<LabelledEstimate>& estimates, std::optional<std::int64_t> budget,
                    const std::function<std::pair<QColor, Look>(std::size_t)>& styleOf)
{
    const int unknown = estimates.empty() ? 0 : estimates.back().estimate->profile.unknownCount();
    Chart chart{.title = unknown == 0 ? Tr::tr("Estimated live memory")
                                      : Tr::tr("Estimate, without %Ln unknown tensor(s)", nullptr, unknown),
                .xTitle = Tr::tr("operators, in the order of execution"),
                .levels = budgetLevel(budget),
                .csv = std::bind_front(csvOf, estimates)};
    for (std::size_t index = 0; index < estimates.size(); ++index) {
        const MemoryProfile& profile = estimates[index].estimate->profile;
        const std::vector<double> places = placesOnAxis(profile);
        const auto [colour, look] = styleOf(index);
        chart.series.push_back(curveOf(estimates[index].label, places, profile.device, colour, look));
        chart.xEnd = std::max(chart.xEnd, places.back());
    }
    return chart;
}

} // namespace

std::vector<double> placesOnAxis(const MemoryProfile& profile)
{
    // An operator shares its unit with the copies and constants before it.
    std::vector<double> places;
    const std::vector<int>& work = profile.workBefore;
    for (auto first = work.begin(); first != work.end();) {
        const auto end = std::find_if(first, work.end(), [&](int other) { return other != *first; });
        for (auto time = first; time != end; ++time) {
            places.push_back(*first + static_cast<double>(time - first) / static_cast<double>(end - first));
        }
        first = end;
    }
    places.push_back(work.empty() ? 0 : work.back() + 1);
    return places;
}

Chart liveMemoryChart(const std::vector<LabelledEstimate>& estimates, std::optional<std::int64_t> budget,
                      const Theme& theme)
{
    Chart chart = chartOverTime(estimates, budget, [&](std::size_t index) {
        return index + 1 == estimates.size() ? std::pair(theme.selection, Look::Area)
               : index == 0                  ? std::pair(theme.tint(theme.edge, 0.7), Look::Area)
                                             : std::pair(theme.added, Look::Line);
    });
    if (!estimates.empty() && estimates.back().estimate->profile.hostPeakBytes() > 0) {
        const MemoryProfile& profile = estimates.back().estimate->profile;
        chart.series.push_back(
            curveOf(Tr::tr("Host"), placesOnAxis(profile), profile.host, theme.hostMemory, Look::Dashed));
    }
    return chart;
}

Chart sortModeChart(std::vector<LabelledEstimate> estimates, std::optional<std::int64_t> budget, const Theme& theme)
{
    std::erase_if(estimates, [](const LabelledEstimate& mode) { return !mode.estimate; });
    return chartOverTime(estimates, budget, [&](std::size_t index) {
        return std::pair(theme.category.at(index), index < 2 ? Look::Line : Look::Dashed);
    });
}

Chart addressChart(const AddressSpace& space, const Theme& theme)
{
    Chart chart{.title = Tr::tr("Real addresses in %1").arg(elided(space.name, Font::Title, 240, Qt::ElideLeft)),
                .xTitle = Tr::tr("operators, in the order of the file"),
                .xEnd = std::max(1.0, static_cast<double>(space.timeCount)),
                .series = {{Tr::tr("Tensor"), theme.selection, Look::Area}},
                .levels = {{Tr::tr("Compiler's total"), static_cast<double>(space.totalBytes)}}};
    if (std::ranges::any_of(space.placements, &Placement::isWorkspace)) {
        chart.series.push_back({Tr::tr("Workspace"), theme.modified, Look::Area});
    }
    for (const Placement& one : space.placements) {
        chart.blocks.push_back({QRectF(one.first, static_cast<double>(one.offset), one.last + 1 - one.first,
                                       static_cast<double>(one.bytes)),
                                one.isWorkspace ? theme.modified : theme.selection});
    }
    chart.csv = [placements = space.placements] {
        QByteArray csv = csvRow({"tensor", "offset", "bytes", "first_time", "last_time"});
        for (const Placement& one : placements) {
            csv += csvRow({csvText(one.name), csvNumber(one.offset), csvNumber(one.bytes), csvNumber(one.first),
                           csvNumber(one.last)});
        }
        return csv;
    };
    return chart;
}

Chart planChart(const SwapPlans& plans, const Theme& theme)
{
    Chart chart{.title = Tr::tr("Estimated peak"),
                .xTitle = Tr::tr("bytes moved to the host"),
                .xIsBytes = true,
                .xEnd = std::max(1.0, 1.04 * static_cast<double>(plans.choices.back().movedBytes)),
                .series = {{Tr::tr("Plans"), theme.selection, Look::Dots}},
                .levels = budgetLevel(plans.budget)};
    for (const SwapPlan& plan : plans.choices) {
        chart.series.front().points.emplace_back(plan.movedBytes, plan.peakBytes);
    }
    chart.csv = [choices = plans.choices] {
        QByteArray csv = csvRow({"swapped_bytes", "peak_bytes", "host_peak_bytes", "tensors", "option"});
        for (const SwapPlan& plan : choices) {
            csv += csvRow({csvNumber(plan.movedBytes), csvNumber(plan.peakBytes), csvNumber(plan.hostPeakBytes),
                           csvNumber(plan.tensorCount), csvText(QString::fromStdString(plan.list))});
        }
        return csv;
    };
    return chart;
}

} // namespace passlens
