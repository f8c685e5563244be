#include "cli/json_output.h"
#include "core/passes/partition/cluster_graph.h"
#include "core/passes/registry.h"
#include "tests/support/graph_builder.h"
#include "tests/support/property.h"
#include "tests/support/runs.h"
#include "tests/support/test_main.h"

#include <set>

using namespace passlens;
using namespace passlens::test;

namespace {

/// What ClusterGraph does, by brute force.
struct PlainClusters {
    std::vector<std::vector<int>> predecessors;
    std::vector<int> clusterOf;

    std::set<int> ancestorsOf(int cluster) const
    {
        std::set<int> found{cluster};
        for (std::size_t size = 0; size != found.size();) {
            size = found.size();
            for (std::size_t vertex = 0; vertex < predecessors.size(); ++vertex) {
                for (const int source : found.contains(clusterOf[vertex]) ? predecessors[vertex] : std::vector<int>()) {
                    found.insert(clusterOf[source]);
                }
            }
        }
        return found;
    }

    std::set<int> withPaths(int a, int b) const
    {
        std::set<int> all{a, b};
        for (const auto& [first, last] : {std::pair(a, b), std::pair(b, a)}) {
            for (const int between : ancestorsOf(last)) {
                all.insert(ancestorsOf(between).contains(first) ? between : a);
            }
        }
        return all;
    }
};

Json resultOf(const Model& model, const OptionOverrides& options)
{
    return toJson(runPipeline(model, {{"DataFlowPreparePass", partitionerPassName}, options})->result);
}

} // namespace

class PartitionTest : public QObject {
    Q_OBJECT

private slots:
    void mergesAsABruteForceSearchWould()
    {
        QVERIFY(holdsForRandomInputs(24, [](std::mt19937& random, int size) {
            PlainClusters plain{std::vector<std::vector<int>>(size)};
            for (int vertex = 0; vertex < size; ++vertex) {
                plain.clusterOf.push_back(vertex);
                std::generate_n(std::back_inserter(plain.predecessors[vertex]), vertex == 0 ? 0 : below(random, 3),
                                [&] { return below(random, vertex); });
            }
            ClusterGraph graph(plain.predecessors);
            for (int round = 0; round < size; ++round) {
                const int a = below(random, size);
                const int b = below(random, size);
                const std::set<int> joined = plain.withPaths(plain.clusterOf[a], plain.clusterOf[b]);
                const bool takesPaths = below(random, 4) == 0;
                takesPaths ? graph.mergeWithPaths(a, b, [](int) { return true; }) : void(graph.tryMerge(a, b));
                if (takesPaths || joined.size() <= 2) {
                    std::ranges::replace_if(
                        plain.clusterOf, [&](int cluster) { return joined.contains(cluster); }, *joined.begin());
                }
                for (int vertex = 0; vertex < size; ++vertex) {
                    if ((graph.clusterOf(vertex) == graph.clusterOf(a)) !=
                        (plain.clusterOf[vertex] == plain.clusterOf[a])) {
                        return false;
                    }
                }
            }
            return true;
        }));
    }

    void keepsItsOrderWhenTheLabelsRunOut()
    {
        std::vector<int> items(3000);
        std::ranges::iota(items, 0);
        OrderedList list(3000, items);
        for (int item = 2; item < 3000; ++item) {
            list.moveAfter(item, 0);
        }
        std::reverse(items.begin() + 1, items.end());
        QVERIFY(std::ranges::adjacent_find(items, [&](int a, int b) { return list.labelOf(a) >= list.labelOf(b); }) ==
                items.end());
    }

    void dragsAlongWhatLiesBetweenUnknownNodes()
    {
        const Json clusters =
            resultOf(skipChain().build(), {{unknownNodesOption, "Node0;Node3"}, {smallClusterOption, "1"}})["clusters"];
        QCOMPARE(clusters[1].dump(), R"({"kind":"unknown","nodes":["Node0","Node1","Node2","Node3"]})");
        QCOMPARE(resultOf(skipChain().build(), {}).dump(), R"({"clusters":[],"forced":[],"pass_runs":0})");
    }

    void followsAHandleIntoASubgraph()
    {
        GraphBuilder builder;
        builder.node("b", "Stack")
            .node("a", "Stack")
            .node("enter", "Enter", {"b"})
            .node("call", "PartitionedCall", {"a", "enter"})
            .calls({"body"});
        builder.graph("body")
            .node("in", "Data")
            .attribute("_parent_node_index", {std::int64_t{1}})
            .node("pop", "StackPop", {"in"});
        const Model prepared = modelAfter(builder.build(), {{"DataFlowPreparePass"}});
        QCOMPARE(*prepared.op(nodeNamed(prepared, "pop")).attributes.get<std::int64_t>("_data_flow_handle"), 1);
        QCOMPARE(runPipeline(builder.node("lost", "StackPop", {""}).build(), {{"DataFlowPreparePass"}})->errorRule,
                 "H2");
    }

    void warnsOfAMixedGroupThatGeMayMiss()
    {
        GraphBuilder builder = skipChain();
        builder.node("s", "Stack", {"Node3"})
            .node("pop", "StackPop", {"s"})
            .node("other", "Relu")
            .attribute("_data_flow_handle", {std::int64_t{0}});
        const auto trace =
            runPipeline(builder.build(), {{"DataFlowPreparePass", partitionerPassName}, {{unknownNodesOption, "pop"}}});
        QCOMPARE(trace->findings.at(0).id, "Q16");
    }
};

PASSLENS_TEST(PartitionTest)
#include "partition_test.moc"
