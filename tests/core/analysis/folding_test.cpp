#include "core/analysis/folding/fold_tree.h"
#include "core/passes/registry.h"
#include "tests/support/graph_builder.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"
#include "tests/support/workloads.h"

using namespace passlens;
using namespace passlens::test;

namespace {

QStringList foldsIn(const FoldTree& tree, FoldId fold = wholeGraph)
{
    QStringList titles;
    for (const FoldId inner : tree.fold(fold).folds) {
        titles += tree.pathOf(inner) + u' ' + QString::number(tree.fold(inner).nodeCount);
    }
    return titles;
}

std::size_t mostItemsInAFold(const FoldTree& tree)
{
    std::size_t most = 0;
    for (FoldId id = 0; id < tree.count(); ++id) {
        most = std::max(most, tree.fold(id).folds.size() + tree.fold(id).nodes.size());
    }
    return most;
}

} // namespace

class FoldingTest : public QObject {
    Q_OBJECT

private slots:
    void collapsesRunsOfLayers()
    {
        const FoldTree tree(*runPipeline(trainingStep(96), {}), 0, rootGraph, FoldBy::NameScope);
        QCOMPARE(foldsIn(tree), QStringList({"model/layer_0 to layer_95 4128", "gradients 3743",
                                             "optimizer/model/layer_95 to layer_0 1344"}));
        QCOMPARE(foldsIn(tree, 1).last(), "model/layer_90 to layer_95 258");
        QCOMPARE(foldsIn(tree, 2).first(), "model/layer_0 43");
    }

    void findsTheBlocksOfAFlatGraph()
    {
        GraphBuilder builder;
        builder.node("sum0", "Data");
        for (int block = 1; block <= 9; ++block) {
            const auto name = [&](const char* stem, int shift = 0) { return stem + std::to_string(block + shift); };
            builder.node(name("w"), "Const").node(name("conv"), "Conv", {name("sum", -1), name("w")});
            builder.node(name("relu"), "Relu", {name("conv")})
                .node(name("sum"), "Add", {name("relu"), name("sum", -1)});
        }
        const Model model = builder.build();
        const FoldTree tree(*runPipeline(model, {}), 0, rootGraph, FoldBy::Structure);
        QCOMPARE(foldsIn(tree), QStringList{"block 1 to block 9 36"});
        QCOMPARE(namesIn(model, tree.nodesIn(3)), "conv2 relu2 sum2 w2");
    }

    void cutsAGraphWithoutStructureIntoParts()
    {
        QVERIFY(mostItemsInAFold(FoldTree(*runPipeline(irregular(20'000, 1), {}), 0, rootGraph, FoldBy::NameScope)) <=
                300);
    }

    void foldsByAnAttribute_data()
    {
        QTest::addColumn<FoldBy>("mode");
        QTest::addColumn<QString>("expected");
        QTest::newRow("stream") << FoldBy::Stream << "Stream s 2";
        QTest::newRow("batch") << FoldBy::BatchLabel << "Batch_1 2";
        QTest::newRow("fusion") << FoldBy::FusionScope << "Fusion scope 4 2";
        QTest::newRow("subgraph") << FoldBy::SubgraphId << "Subgraph id 7 2";
    }

    void foldsByAnAttribute()
    {
        QFETCH(const FoldBy, mode);
        QFETCH(const QString, expected);
        GraphBuilder builder = skipChain();
        for (const char* name : {"a", "b"}) {
            builder.node(name, "Relu", {"Node3"})
                .attribute("_stream_label", {std::string("s")})
                .attribute("_batch_label", {std::string("Batch_1")});
            builder.attribute("fusion_scope", {std::int64_t{4}}).attribute("subgraphid", {std::int64_t{7}});
        }
        QCOMPARE(foldsIn(FoldTree(*runPipeline(builder.build(), {}), 0, rootGraph, mode)), QStringList{expected});
    }

    void foldsByTheClustersOfARun()
    {
        const auto trace = runPipeline(
            skipChain().build(), {{"DynamicDataFlowPartitionerPass"}, {{"passlens.unknown_nodes", "Node1;Node2"}}});
        QVERIFY(foldsIn(FoldTree(*trace, 0, rootGraph, FoldBy::Cluster)).join(u' ').contains("unknown"));
    }

    void putsEveryNodeOfARunInOneFold()
    {
        QVERIFY(holdsForRandomInputs(700, [](std::mt19937& random, int size) {
            const Model model = randomGraph(random, size).build();
            const auto trace = runPipeline(model, randomSwaps(random, model));
            const FoldTree tree(*trace, 0, rootGraph, static_cast<FoldBy>(1 + below(random, 2)));
            std::vector<NodeId> nodes = tree.nodesIn(wholeGraph);
            std::ranges::sort(nodes);
            return std::ssize(nodes) == trace->start.nodeLimit() && std::ranges::adjacent_find(nodes) == nodes.end();
        }));
    }
};

PASSLENS_TEST(FoldingTest)

#include "folding_test.moc"
