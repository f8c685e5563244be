#include "core/analysis/memory/address_map.h"
#include "core/analysis/memory/memory_estimate.h"
#include "core/graph/operator_types.h"
#include "core/passes/sort_option.h"
#include "core/support/text.h"
#include "tests/support/graph_builder.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"
#include "tests/support/workloads.h"

#include <QTest>

using namespace passlens;
using namespace passlens::test;

namespace {

/// Of the builder's usual tensor.
constexpr std::int64_t block = 6656;

MemoryEstimatePtr estimate(const Model& model, const Pipeline& pipeline = {})
{
    const auto trace = runPipeline(model, pipeline);
    return estimateMemory(trace, trace->stepCount(), {model, pipeline.overrides});
}

Model withOperator(Model model, std::string_view name, const std::function<void(Operator&)>& edit)
{
    const NodeId node = nodeNamed(model, name);
    Operator op = model.op(node);
    edit(op);
    model.setOperator(node, std::make_shared<const Operator>(std::move(op)));
    return model;
}

GraphBuilder chainThrough(const char* type)
{
    return GraphBuilder()
        .node("x", "Data")
        .node("a", "Relu", {"x"})
        .node("b", type, {"a"})
        .node("c", "Relu", {"b"})
        .node("out", "NetOutput", {"c"});
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void givesThePeaksOfATrainingStep()
    {
        const Model model = trainingStep(12);
        const auto mebibytes = [&](const char* mode) {
            return QString::number(estimate(model, {{}, {{sortModeOption, mode}}})->profile.peakBytes() / 1048576.0,
                                   'f', 1);
        };
        QCOMPARE(mebibytes("1"), "6880.4");
        QCOMPARE(mebibytes("0"), "6800.4");
    }

    void sharesBlocksBetweenAliases()
    {
        QCOMPARE(estimate(chainThrough("Relu").build())->profile.peakBytes(), 4 * block);
        QCOMPARE(estimate(chainThrough("Reshape").build())->profile.peakBytes(), 3 * block);
        const Pipeline noReuse{{}, {{noReuseOption, "1"}}};
        QCOMPARE(estimate(skipChain().build(), noReuse)->profile.device.front(), 5 * block);
    }

    void countsAWorkspaceForItsNodeAlone()
    {
        const Model model = withOperator(chainThrough("Relu").build(), "b",
                                         [](Operator& op) { op.fields.set("workspace_bytes", integerList({1000})); });
        QCOMPARE(estimate(model)->profile.device,
                 std::vector<std::int64_t>({2 * block, 3 * block, 4 * block + 1024, 3 * block, 2 * block}));
    }

    void letsTheLargestGearSetThePeak()
    {
        const Model model = chainThrough("Relu").build();
        const auto peakOfGears = [&](const char* gears) {
            return estimate(model,
                            {{"MultiBatchClonePass"}, {{"input_shape", "x:-1,3,16,16"}, {"dynamic_batch_size", gears}}})
                ->profile.peakBytes();
        };
        QCOMPARE(peakOfGears("1,2,4,8"), peakOfGears("1,8"));
        const std::int64_t alone = estimate(model, {{}, {{"input_shape", "x:8,3,16,16"}}})->profile.peakBytes();
        QVERIFY(peakOfGears("1,8") >= alone && peakOfGears("1,8") <= alone + 2048); // the gear's index, and the like
    }

    void storesEqualWeightsOnce()
    {
        GraphBuilder builder;
        int index = 0;
        for (const char last : {'a', 'a', 'b'}) {
            builder.node('w' + std::to_string(index++), "Const")
                .attribute("value", {Tensor{nullptr, Blob(std::string(6143, 'x') + last)}});
        }
        const MemoryEstimatePtr found = estimate(builder.node("v", "Variable").build());
        QCOMPARE(found->stored.constants, 512 + 2 * 6144);
        QCOMPARE(found->stored.variables, block);
        QCOMPARE(found->profile.peakBytes(), 0);
    }

    void countsUnknownSizesUntilTheyAreBound()
    {
        const Model model = GraphBuilder()
                                .node("x", "Data")
                                .node("a", "Odd", {"x"})
                                .outputs(1, {-1, 3, 16, 16})
                                .node("out", "NetOutput", {"a"})
                                .build();
        QCOMPARE(estimate(model)->profile.unknownCount(), 1);
        QVERIFY(estimate(model)->summary().contains("leaves out 1 tensor of unknown size"));
        for (const char* binding : {"?=2", "a:0 = 2,3,16,16"}) {
            const MemoryEstimatePtr bound = estimate(model, {{}, {{dimensionsOption, binding}}});
            QCOMPARE(bound->profile.unknownCount(), 0);
            QCOMPARE(bound->profile.peakBytes(), 2 * block);
        }
        for (const char* wrong : {"batch=2", "?=", "?=1,2"}) {
            QVERIFY_THROWS_EXCEPTION(OptionError, estimate(model, {{}, {{dimensionsOption, wrong}}}));
        }
    }

    void doesNotTakeShapesThatAreNotInferredForScalars()
    {
        const Model model = GraphBuilder()
                                .node("x", "Data")
                                .node("a", "Relu", {"x"})
                                .outputs(1, {})
                                .node("b", "Relu", {"a"})
                                .outputs(1, {})
                                .build();
        QCOMPARE(estimate(model)->profile.unknownCount(), 2);
        QCOMPARE(estimate(skipChain().node("sum", "Sum", {"Node3"}).outputs(1, {}).build())->profile.unknownCount(), 0);
    }

    void listsTensorsThatAddUpToTheCurve()
    {
        QVERIFY(holdsForRandomInputs(40, [](std::mt19937& random, int size) {
            const MemoryEstimatePtr found = estimate(randomGraph(random, size).build());
            const int time = below(random, static_cast<int>(found->profile.order.size()));
            std::int64_t sum = 0;
            for (const int index : found->profile.liveAt(time)) {
                sum += found->profile.blocks[index].bytes.value();
            }
            return sum == found->profile.device[time];
        }));
    }

    void readsTheRealOffsets()
    {
        Model model = chainThrough("Relu").node("v", "Variable").build();
        QVERIFY(addressSpacesOfGe(model).empty());
        for (const auto& entry : std::map<std::string, std::int64_t>{
                 {"x", 0}, {"a", block}, {"b", 2 * block}, {"c", block}, {"v", std::int64_t{24} << 30}}) {
            model = withOperator(model, entry.first,
                                 [&](Operator& op) { op.fields.set("output_i", integerList({entry.second})); });
        }
        QCOMPARE(addressSpacesOfGe(model).at(0).placements.size(), 4U);
        QCOMPARE(addressSpacesOfGe(model).at(0).totalBytes, 2 * block + 6176);
        model.header.attributes.set("memory_size", {std::int64_t{99'000}});
        QCOMPARE(addressSpacesOfGe(model).at(0).totalBytes, 99'000);
    }

    void readsSizes()
    {
        QCOMPARE(parseBytes("4GiB"), std::int64_t{4} << 30);
        QCOMPARE(parseBytes(" 1.5 mb"), 1'500'000);
        QCOMPARE(parseBytes("2K"), 2048);
        QCOMPARE(parseBytes("77"), 77);
        for (const char* wrong : {"", "-1", "4 GiBs", "1e3", "99999999999T"}) {
            QVERIFY_THROWS_EXCEPTION(Error, parseBytes(wrong));
        }
    }
};

PASSLENS_TEST(MemoryTest)

#include "memory_test.moc"
