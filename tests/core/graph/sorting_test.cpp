#include "core/graph/sorting.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class SortingTest : public QObject {
    Q_OBJECT

private slots:
    void ordersAForkAsGeDoes_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QString>("order");
        QTest::newRow("BFS takes successors by name") << 0 << "x a b a2 w sum";
        QTest::newRow("DFS takes the last successor first") << 1 << "x a a2 b w sum";
        QTest::newRow("reverse DFS takes small outputs first") << 2 << "w x a a2 b sum";
        QTest::newRow("stable keeps a valid order") << 3 << "w x b a a2 sum";
    }

    void ordersAForkAsGeDoes()
    {
        QFETCH(const int, mode);
        GraphBuilder builder;
        builder.node("w", "Const").outputs(1, {1}).node("x", "Data").node("b", "Relu", {"x"}).node("a", "Relu", {"x"});
        const Model model = builder.node("a2", "Relu", {"a"}).node("sum", "AddN", {"a2", "b", "w"}).build();
        QTEST(namesIn(model, sortLikeGe(model, {static_cast<SortMode>(mode)}).order), "order");
    }

    void putsASubgraphAfterItsCaller()
    {
        GraphBuilder builder;
        builder.node("x", "Data").node("if", "If", {"x"}).calls({"then"}).node("out", "NetOutput", {"if"});
        const Model model = builder.graph("then").node("inner", "Relu", {"argument"}).node("argument", "Data").build();
        QCOMPARE(namesIn(model, sortLikeGe(model, {}).order), "x if argument inner out");
    }

    void namesACycleButAllowsALoop()
    {
        const auto loopThrough = [](const char* type) {
            return GraphBuilder()
                .node("x", "Data")
                .node("merge", "Merge", {"x", "next"})
                .node("next", type, {"merge"})
                .build();
        };
        const Model cyclic = loopThrough("Relu");
        for (const SortMode mode : {SortMode::Bfs, SortMode::Dfs, SortMode::ReverseDfs, SortMode::Stable}) {
            std::vector<NodeId> cycle = sortLikeGe(cyclic, {mode}).cycle;
            std::ranges::sort(cycle);
            QCOMPARE(namesIn(cyclic, cycle), "merge next");
            QCOMPARE(sortLikeGe(loopThrough("NextIteration"), {mode}).order.size(), 3U);
        }
    }

    void everyModeGivesATopologicalOrder()
    {
        QVERIFY(holdsForRandomInputs(60, [](std::mt19937& random, int size) {
            const Model model = randomGraph(random, size).build();
            const std::vector<NodeId> order =
                sortLikeGe(model, {static_cast<SortMode>(below(random, 4)), below(random, 2) == 0}).order;
            std::vector<bool> done(model.nodeLimit());
            for (const NodeId node : order) {
                if (done[node] || !std::ranges::all_of(model.node(node).in,
                                                       [&](EdgeId edge) { return done[model.edge(edge).from.node]; })) {
                    return false;
                }
                done[node] = true;
            }
            return std::ssize(order) == model.nodeLimit();
        }));
    }
};

PASSLENS_TEST(SortingTest)
#include "sorting_test.moc"
