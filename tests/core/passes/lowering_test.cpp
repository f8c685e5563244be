#include "core/graph/sorting.h"
#include "core/passes/registry.h"
#include "core/trace/cursor.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/runs.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class LoweringTest : public QObject {
    Q_OBJECT

private slots:
    void aFreeWaitsForItsWriterAndEachReader()
    {
        Cursor cursor(runPipeline(skipChain().build(), {{"LowerToExecuteGraph", "RemoveLaunchFreeEdge"}}));
        const auto waitsOfFree = [&] {
            return edgesOf(cursor.model())
                .filter(QRegularExpression("=>.*FreeMemory_Node0"))
                .replaceInStrings(QRegularExpression("_\\d+=>.*"), "")
                .join(u' ');
        };
        cursor.seek(cursor.passBoundary(Direction::Forward));
        QCOMPARE(waitsOfFree(), "BuildRefTensor_Node0 BuildRefTensor_Node1 BuildRefTensor_Node3 ExecuteOpLaunch_Node0 "
                                "ExecuteOpLaunch_Node1 ExecuteOpLaunch_Node3");
        // The next pass starts unmarked.
        QCOMPARE(cursor.nodeChange(cursor.model().graph(rootGraph).last), Change::Unchanged);

        cursor.seek(cursor.trace().stepCount());
        QVERIFY(!waitsOfFree().contains("Launch") && waitsOfFree().contains("AllocBatchHbm_Node3"));
        QVERIFY(sortLikeGe(cursor.model(), {}).cycle.empty());
    }

    void refusesMoreCrossEdgesThanItCanHold()
    {
        GraphBuilder builder;
        builder.node("launch", "ExecuteOpLaunch");
        for (int index = 0; index < 5000; ++index) {
            const std::string alloc = "alloc" + std::to_string(index);
            builder.node(alloc, "AllocMemHbm").node("free_" + alloc, "FreeMemory", {alloc, "^launch"});
        }
        const auto trace = runPipeline(builder.build(), {{"RemoveLaunchFreeEdge"}});
        QVERIFY(!trace->succeeded());
        QVERIFY(trace->steps.back().text.contains(QRegularExpression("up to 25,?000,?000 edges")));
    }

    void aSavedExecuteGraphGroupsByOperator()
    {
        const Model lowered = modelAfter(skipChain().build(), {{"LowerToExecuteGraph"}});
        const Model saved = openDocument(Scratch().save(lowered))->model;
        const std::vector<NodeId> nodes = saved.directNodes(rootGraph);
        QCOMPARE(std::ranges::count(nodes, "Node2", [&](NodeId node) { return saved.op(node).group; }), 9);
    }
};

PASSLENS_TEST(LoweringTest)
#include "lowering_test.moc"
