#include "core/analysis/planner/swap_planner.h"

#include "core/analysis/planner/swap_search.h"
#include "core/graph/describe.h"
#include "core/passes/registry.h"
#include "core/passes/swap/swap_edits.h"
#include "core/passes/swap/swap_effect.h"
#include "core/passes/swap/swap_list.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>
#include <atomic>

namespace passlens {
namespace {

/// How many targets are spread between the peak and the lowest that it could become.
constexpr int pointsBetween = 8;

SwapPlan planOf(const SwapTrial& trial, const Model& model, const SwapListCodec& codec)
{
    const MemoryProfile& profile = *trial.profile;
    SwapPlan plan{{},
                  static_cast<int>(trial.swaps.size()),
                  profile.peakBytes(),
                  profile.hostPeakBytes(),
                  trial.movedBytes,
                  profile.peakNode()};
    std::vector<SwapItem> items;
    for (const Swap& swap : trial.swaps) {
        for (const Endpoint input : swap.selected) {
            items.push_back(codec.itemFor(model.edgesInto(input).front()));
        }
        plan.reorderingCount += operatorsRunWhileFree(profile, swap) == 0 ? 1 : 0;
        plan.peakNode = plan.peakNode == swap.copyOut  ? swap.tensor.node
                        : plan.peakNode == swap.copyIn ? swap.selected.front().node
                                                       : plan.peakNode;
    }
    std::erase_if(items, [](const SwapItem& item) { return item.edge == none; }); // namesakes, which move unasked
    plan.list = joinSwapItems(items);
    return plan;
}

/// Keeps those that no other beats in both peak and bytes moved.
std::vector<SwapPlan> undominated(std::vector<SwapPlan> plans)
{
    std::ranges::stable_sort(
        plans, {}, [](const SwapPlan& plan) { return std::tuple(plan.movedBytes, plan.peakBytes, plan.tensorCount); });
    std::vector<SwapPlan> kept;
    for (SwapPlan& plan : plans) {
        if (kept.empty() || plan.peakBytes < kept.back().peakBytes) {
            kept.push_back(std::move(plan));
        }
    }
    return kept;
}

std::vector<SwapPlan> searchForPlans(const SwapTrials& trials, const SwapForecast& forecast,
                                     std::optional<std::int64_t> budget, const SwapListCodec& codec,
                                     const JobControl& control)
{
    const SwapTrial& start = trials.withoutSwaps();
    // The searches are independent. The slowest go first.
    const std::int64_t floor = forecast.floorOf(start, SwapForecast::Outlook::Hopeful, {});
    const std::int64_t range = start.peakBytes() - floor;
    // A target just above the floor does not call for the many small swaps that upset the order. Which one gets lowest
    // is hard to foresee, so there are two.
    std::vector<std::function<SwapTrial(SwapSearch&)>> searches{
        [&](SwapSearch& search) {
            return search.withoutNeedlessSwaps(search.lowestFrom(search.reach(floor + range / 64)));
        },
        [&](SwapSearch& search) { return search.refine(search.lowestFrom(search.reach(floor + range / 512)), 0); }};
    if (budget) { // also one below that floor, since swaps that change the order can get there
        searches.emplace_back([&](SwapSearch& search) { return search.refine(search.reach(*budget), *budget); });
    }
    for (int point = 1; point < pointsBetween; ++point) {
        const std::int64_t target = floor + range / pointsBetween * point;
        searches.emplace_back(
            [target](SwapSearch& search) { return search.withoutNeedlessSwaps(search.reach(target)); });
    }
    std::vector<SwapPlan> plans(forecast.blocks().empty() ? 0 : searches.size());
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    forEachRun(plans.size(), 1, [&](std::size_t /*begin*/, std::size_t /*end*/) {
        for (int index = next++; index < std::ssize(plans); index = next++) {
            SwapSearch search(trials, forecast, {control.stop});
            plans[index] = planOf(searches[index](search), trials.model(), codec);
            control.checkpoint(static_cast<double>(++done) / static_cast<double>(plans.size()));
        }
    });
    return plans;
}

} // namespace

const SwapPlan& SwapPlans::best() const
{
    const auto found = std::ranges::find_if(choices, [this](const SwapPlan& plan) { return plan.peakBytes <= budget; });
    return found == choices.end() ? choices.back() : *found;
}

QString SwapPlans::describe(const SwapPlan& plan, const Model& model, double bytesPerSecond) const
{
    QStringList sentences{
        plan.tensorCount == 0
            ? Tr::tr("Without swaps, the peak is %1.").arg(formatBytes(plan.peakBytes))
            : Tr::tr("Swapping %Ln tensor(s) takes the peak from %1 to %2. That moves %3 out and back, in about %4 ms.",
                     nullptr, plan.tensorCount)
                  .arg(formatBytes(choices.front().peakBytes), formatBytes(plan.peakBytes),
                       formatBytes(plan.movedBytes),
                       QString::number(1000 * plan.transferSeconds(bytesPerSecond), 'f', 1))};
    if (plan.reorderingCount > 0) {
        sentences += Tr::tr("The order of execution changes in the plan's favour through %Ln swap(s).", nullptr,
                            plan.reorderingCount);
    }
    if (budget && plan.peakBytes > *budget) {
        sentences += (choices.back().peakBytes > *budget ? Tr::tr("No plan was found for the budget of %1.")
                                                         : Tr::tr("That is over the budget of %1."))
                         .arg(formatBytes(*budget));
    }
    if (&plan == &choices.back() && (!budget || plan.peakBytes > *budget) && plan.peakNode != none) {
        sentences +=
            obstacle.isEmpty() ? Tr::tr("The floor is set by %1.").arg(nameOf(model, plan.peakNode)) : obstacle;
    }
    if (unknownTensors > 0) {
        sentences +=
            Tr::tr("The peak leaves out %Ln tensor(s) of unknown size, so it is no promise. Bind the dimensions.",
                   nullptr, unknownTensors);
    }
    return joinSentences(sentences);
}

SwapPlans planSwaps(const Model& model, const OptionOverrides& overrides, std::optional<std::int64_t> budget,
                    const JobControl& control)
{
    const std::shared_ptr<const Trace> bound = runPipeline(model, {{}, overrides}, {control.stop});
    if (bound->optionError) {
        throw OptionError(*bound->optionError);
    }
    const SwapTrials trials(bound->start, Options(model, overrides));
    const SwapForecast forecast(trials);
    const SwapListCodec codec(trials.model());
    const SwapTrial& start = trials.withoutSwaps();

    std::vector<SwapPlan> plans = searchForPlans(trials, forecast, budget, codec, control);
    plans.push_back(planOf(start, trials.model(), codec));
    return {undominated(std::move(plans)), budget, start.profile->unknownCount(), obstacleToSwapping(model, rootGraph)};
}

} // namespace passlens
