#include "core/analysis/planner/skyline.h"
#include "core/analysis/planner/swap_planner.h"
#include "core/analysis/planner/swap_trial.h"
#include "core/graph/describe.h"
#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_list.h"
#include "tests/support/graph_builder.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"
#include "tests/support/workloads.h"

#include <QTest>

#include <numeric>

using namespace passlens;
using namespace passlens::test;

namespace {

constexpr double mebibyte = 1 << 20;

/// Through the real pass. Nothing if that refuses the list or leaves a cycle.
std::optional<std::int64_t> replayedPeak(const Model& model, OptionOverrides options, const std::string& list)
{
    options[swapListOption] = list;
    const auto trace = runPipeline(model, {{"SwapSpacePass"}, options});
    return trace->succeeded()
               ? std::optional(estimateMemory(trace, trace->stepCount(), {model, options})->profile.peakBytes())
               : std::nullopt;
}

OptionOverrides randomSortMode(std::mt19937& random)
{
    return {{sortModeOption, std::to_string(below(random, 4))}};
}

/// A chain of tensors of many sizes, some of which are read again later.
Model chainWithSkips(std::mt19937& random, int length)
{
    GraphBuilder builder;
    builder.node("n0", "Data").outputs(1, {128});
    for (int index = 1; index <= length; ++index) {
        std::vector<std::string> inputs{'n' + std::to_string(std::max(0, index - 1 - (below(random, 6) == 0 ? 1 : 0)))};
        if (index > 3 && below(random, 3) > 0) {
            inputs.push_back('n' + std::to_string(1 + below(random, index - 2)));
        }
        builder.node('n' + std::to_string(index), "Add", inputs)
            .outputs(1, {1 + below(random, index > length * 2 / 3 ? 16 : 64), 256});
    }
    return builder.node("out", "NetOutput", {'n' + std::to_string(length)}).build();
}

/// The peak and the bytes moved of every list that closes no cycle.
std::vector<std::pair<std::int64_t, std::int64_t>> tryEveryList(const Model& model, const OptionOverrides& options)
{
    const SwapTrials trials(model, {model, options});
    std::vector<std::pair<std::int64_t, std::int64_t>> results;
    for (unsigned set = 0; set < 1U << model.edgeLimit(); ++set) {
        std::vector<EdgeId> picks(model.edgeLimit());
        std::iota(picks.begin(), picks.end(), 0);
        std::erase_if(picks, [set](EdgeId edge) { return (set >> edge & 1U) == 0; });
        if (const SwapTrial trial = trials.run(picks); trial.profile) {
            results.emplace_back(trial.peakBytes(), trial.movedBytes);
        }
    }
    return results;
}

/// Whether leaving out any one tensor raises the peak.
bool needsEverySwap(const Model& model, const OptionOverrides& options, const SwapPlan& plan)
{
    const std::vector<SwapItem> items = SwapListCodec(model).read(plan.list);
    return std::ranges::all_of(items, [&](const SwapItem& item) {
        std::vector<SwapItem> others = items;
        std::erase_if(others,
                      [&](const SwapItem& other) { return model.edge(other.edge).from == model.edge(item.edge).from; });
        const std::optional<std::int64_t> peak = replayedPeak(model, options, joinSwapItems(others));
        return !peak || *peak > plan.peakBytes;
    });
}

/// By the findings of the real pass.
bool freesMemoryWithEverySwap(const Model& model, OptionOverrides options, const SwapPlan& plan)
{
    options[swapListOption] = plan.list;
    const auto trace = runPipeline(model, {{"SwapSpacePass"}, options});
    return std::ranges::none_of(trace->findings, [](const Finding& one) { return one.text.contains("frees nothing"); });
}

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private slots:
    void beatsAGreedySearch_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<double>("lowest");
        QTest::addColumn<double>("movedForEachByteSaved");
        QTest::newRow("DFS") << "1" << 1857.0 << 1.042;
        QTest::newRow("BFS") << "0" << 1105.0 << 1.054;
    }

    void beatsAGreedySearch()
    {
        QFETCH(QString, mode);
        QFETCH(double, lowest);
        QFETCH(double, movedForEachByteSaved);
        const Model model = trainingStep(12);
        const OptionOverrides options{{sortModeOption, mode.toStdString()}};
        const std::int64_t before = replayedPeak(model, options, "").value();
        const SwapPlans plans = planSwaps(model, options, before / 2);
        QVERIFY(plans.meetsBudget(plans.best()));
        QVERIFY(plans.best().movedBytes <= movedForEachByteSaved * (before - plans.best().peakBytes));
        QVERIFY(plans.choices.back().peakBytes <= lowest * mebibyte);
        QVERIFY(plans.choices.size() >= 8);
        for (const SwapPlan& plan : plans.choices) {
            QCOMPARE(replayedPeak(model, options, plan.list).value(), plan.peakBytes);
        }
    }

    void keepsEveryPromiseThroughTheRealPass()
    {
        int swapped = 0;
        std::mt19937 random(qEnvironmentVariableIntValue("PASSLENS_SEED"));
        for (int size = 4; size <= 30;
             size += 2) { // fewer than RapidCheck's tries, since each takes thousands of trials
            const Model model = randomGraph(random, size).build();
            const OptionOverrides options = randomSortMode(random);
            const SwapPlans plans = planSwaps(model, options, replayedPeak(model, options, "").value() * 9 / 10);
            swapped += plans.best().tensorCount;
            for (const SwapPlan& plan : plans.choices) {
                QCOMPARE(replayedPeak(model, options, plan.list).value(), plan.peakBytes);
                QVERIFY(needsEverySwap(model, options, plan));
            }
        }
        QVERIFY(swapped > 0);
    }

    void savesSomethingWithEverySwapOfALargeGraph()
    {
        const Model model = irregular(500, 2);
        for (const char* mode : {"0", "1", "2"}) {
            const OptionOverrides options{{sortModeOption, mode}};
            const SwapPlans plans = planSwaps(model, options, {});
            QVERIFY(plans.best().tensorCount > 20);
            for (const SwapPlan& plan : plans.choices) {
                QVERIFY(freesMemoryWithEverySwap(model, options, plan) || needsEverySwap(model, options, plan));
            }
        }
    }

    void comesNearAnExhaustiveSearch_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("edges");
        QTest::addColumn<int>("graphs");
        QTest::newRow("12 edges") << 8 << 12 << 5;
        QTest::newRow("14 edges") << 9 << 14 << 1;
    }

    void comesNearAnExhaustiveSearch()
    {
        QFETCH(int, length);
        QFETCH(int, edges);
        QFETCH(int, graphs);
        std::mt19937 random(qEnvironmentVariableIntValue("PASSLENS_SEED"));
        for (int gains = 0; gains < graphs;) {
            const Model model = chainWithSkips(random, length);
            const OptionOverrides options = randomSortMode(random);
            if (model.edgeLimit() != edges) {
                continue;
            }
            const auto results = tryEveryList(model, options);
            const std::int64_t lowest = std::ranges::min(results).first;
            const std::int64_t budget = (lowest + results.front().first) / 2;
            const std::int64_t cheapest = std::ranges::min(results, {}, [&](const auto& result) {
                                              return std::pair(result.first > budget, result.second);
                                          }).second;
            const SwapPlans plans = planSwaps(model, options, budget);
            QVERIFY(plans.choices.back().peakBytes <= 1.05 * lowest);
            QVERIFY(plans.best().peakBytes <= budget && plans.best().movedBytes <= 1.05 * cheapest);
            gains += lowest < results.front().first ? 1 : 0;
        }
    }

    void avoidsWhatGeRefusesAndNamesTheFloor()
    {
        const auto lowestWith = [](const std::string& consumer, bool isContiguous) {
            const Model model = GraphBuilder()
                                    .node("x", "Data")
                                    .node("a", "Relu", {"x"})
                                    .node("b", "Relu", {"a"})
                                    .node("c", "Relu", {"b"})
                                    .outputs(1, {64, 1024})
                                    .node("d", "Relu", {"c"})
                                    .node("e", "Relu", {"d"})
                                    .node(consumer, "Add", {"e", "a"})
                                    .attribute("continuous_input", {isContiguous})
                                    .build();
            const SwapPlans plans = planSwaps(model, {}, 1);
            return QString::fromStdString(plans.best().list) + u'|' +
                   plans.describe(plans.best(), model, 1e9).section(u'.', -3);
        };
        QCOMPARE(lowestWith("sum", false), "sum:1| No plan was found for the budget of 1 B. The floor is set by c.");
        QVERIFY(lowestWith("sum", true).startsWith(u'|'));
        QVERIFY(lowestWith("s;um", false).startsWith(u'|'));
    }

    void promisesNothingAboutUnknownTensors()
    {
        const SwapPlans plans =
            planSwaps(skipChain().node("odd", "Odd", {"Node3"}).outputs(1, {-1}).build(), {}, 1 << 30);
        QVERIFY(!plans.meetsBudget(plans.best()));
    }

    void stopsWhenCancelled()
    {
        std::stop_source source;
        const JobControl control{source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, planSwaps(trainingStep(2), {}, {}, control));
    }

    void keepsTheHighestOfASkyline()
    {
        QVERIFY(holdsForRandomInputs(70, [](std::mt19937& random, int size) {
            std::vector<std::int64_t> heights(size + 1, 1000);
            Skyline skyline(heights);
            for (int change = 0; change < 20; ++change) {
                const int first = below(random, size + 1);
                const int last = below(random, size + 1);
                const int amount = below(random, 41) - 20;
                skyline.raise(first, last, amount);
                for (int index = first; index <= last; ++index) {
                    heights[index] += amount;
                }
            }
            return skyline.highest() == std::ranges::max(heights);
        }));
    }
};

PASSLENS_TEST(PlannerTest)

#include "planner_test.moc"
