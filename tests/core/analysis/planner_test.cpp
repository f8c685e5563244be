#include "core/analysis/planner/skyline.h"
#include "core/analysis/planner/swap_planner.h"
#include "core/graph/describe.h"
#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_list.h"
#include "tests/support/graph_builder.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"
#include "tests/support/workloads.h"

#include <QTest>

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
        QFETCH(const QString, mode);
        QFETCH(const double, lowest);
        QFETCH(const double, movedForEachByteSaved);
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
        constexpr int stride = PASSLENS_IS_SANITIZED ? 5 : 1;
        for (int size = 4; size <= 30; size += stride) { // fewer than RapidCheck's tries, since each is slow
            const Model model = randomGraph(random, size).build();
            const OptionOverrides options{{sortModeOption, std::to_string(below(random, 4))}};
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
