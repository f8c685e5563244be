#include "core/analysis/node_query.h"
#include "core/graph/neighbourhood.h"
#include "core/support/error.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class NodeSearchTest : public QObject {
    Q_OBJECT

private slots:
    void findsNodes_data()
    {
        QTest::addColumn<QString>("names");
        const std::vector<std::pair<const char*, const char*>> rows{{"NODE", "Node0 Node1 Node2 Node3"},
                                                                    {"/^node[13]$/", "Node1 Node3"},
                                                                    {"type:/^Net/", "NetOutput"},
                                                                    {"size>6KiB", "big"},
                                                                    {"size:6KiB type:add", "Node3"},
                                                                    {"shape:64x*", "big"},
                                                                    {"dtype:float16", ""},
                                                                    {"attr:axes", "big"},
                                                                    {"axes=1,2", "big"},
                                                                    {"name:in*", "inner"}};
        for (const auto& [query, names] : rows) {
            QTest::newRow(query) << names;
        }
    }

    void findsNodes()
    {
        QFETCH(const QString, names);
        const Model model = skipChain()
                                .node("big", "Call")
                                .outputs(1, {64, 64})
                                .attribute("axes", integerList({1, 2}))
                                .calls({"sub"})
                                .graph("sub")
                                .node("inner", "Abs")
                                .build();
        QCOMPARE(namesIn(model, NodeQuery(QTest::currentDataTag()).findIn(model)), names);
        QVERIFY_THROWS_EXCEPTION(Error, NodeQuery("/(a/"));
    }

    void findsNeighbourhoodsAndPaths()
    {
        const Model model = skipChain().build();
        const auto around = [&](int hops, Reach reach) {
            return namesIn(model, neighbourhood(model, {nodeNamed(model, "Node1")}, hops, reach));
        };
        QCOMPARE(around(1, Reach::Upstream), "Node0 Node1");
        QCOMPARE(around(2, Reach::Downstream), "Node1 Node2 Node3");
        QCOMPARE(around(1, Reach::Both), "Node0 Node1 Node2");
        QCOMPARE(namesIn(model, nodesBetween(model, nodeNamed(model, "Node3"), nodeNamed(model, "Node0"))),
                 "Node0 Node1 Node2 Node3");
    }
};

PASSLENS_TEST(NodeSearchTest)
#include "node_search_test.moc"
