#include "core/analysis/planner/swap_planner.h"
#include "core/analysis/planner/swap_trial.h"
#include "core/passes/sort_option.h"
#include "tests/support/graph_builder.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <numeric>

using namespace passlens;
using namespace passlens::test;

namespace {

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
        std::ranges::iota(picks, 0);
        std::erase_if(picks, [set](EdgeId edge) { return (set >> edge & 1U) == 0; });
        if (const SwapTrial trial = trials.run(picks); trial.profile) {
            results.emplace_back(trial.peakBytes(), trial.movedBytes);
        }
    }
    return results;
}

} // namespace

/// On graphs so small that every swap list can be tried.
class PlanQualityTest : public QObject {
    Q_OBJECT

private slots:
    void comesNearAnExhaustiveSearch_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("edges");
        QTest::addColumn<int>("graphs");
        QTest::newRow("12 edges") << 8 << 12 << (PASSLENS_IS_SANITIZED ? 2 : 6);
#if !PASSLENS_IS_SANITIZED
        QTest::newRow("14 edges") << 9 << 14 << 2;
#endif
    }

    void comesNearAnExhaustiveSearch()
    {
        QFETCH(const int, length);
        QFETCH(const int, edges);
        QFETCH(const int, graphs);
        std::mt19937 random(qEnvironmentVariableIntValue("PASSLENS_SEED"));
        for (int gains = 0; gains < graphs;) {
            const Model model = chainWithSkips(random, length);
            const OptionOverrides options{{sortModeOption, std::to_string(below(random, 4))}};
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
};

PASSLENS_TEST(PlanQualityTest)

#include "plan_quality_test.moc"
