#include "core/graph/queries.h"
#include "core/graph/reachability.h"
#include "core/graph/sorting.h"
#include "core/trace/breakpoint.h"
#include "core/trace/cursor.h"
#include "tests/support/random_graph.h"
#include "tests/support/random_run.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

namespace {

bool restores(const Model& original, const Model& model)
{
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        if (node < original.nodeLimit() ? model.node(node) != original.node(node) : model.node(node).present) {
            return false;
        }
    }
    for (const GraphId graph : original.graphs()) {
        if (model.graph(graph) != original.graph(graph)) {
            return false;
        }
    }
    return model.graphs() == original.graphs() && allNodes(model) == allNodes(original) &&
           edgesOf(model) == edgesOf(original);
}

void addPasses()
{
    QTest::addColumn<bool>("unused");
    for (const PassInfo& pass : registeredPasses()) {
        QTest::newRow(pass.name.c_str()) << true;
    }
}

std::vector<bool> reachedFrom(const Model& model, NodeId start)
{
    std::vector<bool> reached(model.nodeLimit());
    for (std::vector<NodeId> pending{start}; !pending.empty();) {
        const NodeId node = pending.back();
        pending.pop_back();
        for (const EdgeId edge : model.node(node).out) {
            if (const NodeId next = model.edge(edge).to.node; !reached[next]) {
                reached[next] = true;
                pending.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace

class CursorTest : public QObject {
    Q_OBJECT

private slots:
    void undoingAllStepsRestoresTheGraph_data() { addPasses(); }

    void undoingAllStepsRestoresTheGraph()
    {
        QVERIFY(holdsForRandomInputs(30, [](std::mt19937& random, int size) {
            const auto [model, pipeline] = randomRun(QTest::currentDataTag(), random, size);
            Cursor cursor(runPipeline(model, pipeline));
            cursor.seek(cursor.trace().stepCount());
            const bool changed = !restores(model, cursor.model());
            cursor.seek(0);
            return changed && cursor.trace().errorRule.empty() && restores(model, cursor.model());
        }));
    }

    void seekingEqualsStepping_data() { addPasses(); }

    void seekingEqualsStepping()
    {
        QVERIFY(holdsForRandomInputs(12, [](std::mt19937& random, int size) {
            const auto [model, pipeline] = randomRun(QTest::currentDataTag(), random, size);
            Cursor cursor(runPipeline(model, pipeline));
            std::vector<Model> stepped{cursor.model()};
            while (cursor.position() < cursor.trace().stepCount()) {
                cursor.seek(cursor.position() + 1);
                stepped.push_back(cursor.model());
            }
            for (int jump = 0; jump < 12; ++jump) {
                cursor.seek(below(random, static_cast<int>(stepped.size())));
                if (cursor.model() != stepped[cursor.position()]) {
                    return false;
                }
            }
            return true;
        }));
    }

    void boundedSearchAgreesWithAFullWalk()
    {
        QVERIFY(holdsForRandomInputs(40, [](std::mt19937& random, int size) {
            Model model = randomGraph(random, size).build();
            Reachability reachability(model);
            for (int edit = 0; edit < 8; ++edit) {
                const NodeId from = below(random, model.nodeLimit());
                const NodeId to = below(random, model.nodeLimit());
                if (from != to && reachability.reaches(from, {&to, 1}, Reachability::LoopEdges::Follow)[0] !=
                                      reachedFrom(model, from)[to]) {
                    return false;
                }
                model.connect({below(random, model.nodeLimit()), controlPort}, {to, controlPort}); // may close a cycle
            }
            return true;
        }));
    }

    void findsTheVeryEditThatClosesACycle()
    {
        GraphBuilder builder;
        builder.node("x", "Data").node("p", "Relu", {"x"}).node("b", "Relu", {"p", "^a"}).node("a", "Relu", {"p"});
        const auto trace = runPipeline(builder.build(), {{"SwapSpacePass"}, {{"ge.swapSpaceNodes", "a:0;b:0"}}});
        const ClosedCycle cycle = findClosedCycle(*trace);
        QCOMPARE(edgeNotation(trace->start, trace->start.edge(cycle.edge)), "p_out_0_memcpy_async_memcpy_async:0->a:0");

        const std::vector<Breakpoint> invalid{{Breakpoint::Kind::Invalid}};
        Cursor cursor(trace);
        cursor.seek(nextStop(*trace, invalid, cycle, 0, Direction::Forward).position);
        QVERIFY(!sortLikeGe(cursor.model(), {}).cycle.empty());
        cursor.seek(cursor.position() - 1);
        QVERIFY(sortLikeGe(cursor.model(), {}).cycle.empty());
    }

    void stopsAtEachKindOfBreakpoint()
    {
        using Kind = Breakpoint::Kind;
        const auto trace = runPipeline(skipChain().build(), {{"SwapSpacePass"}, {{"ge.swapSpaceNodes", "Node3:1"}}});
        const auto ruleAt = [&](const Breakpoint& breakpoint, Direction direction = Direction::Forward) {
            const Stop stop = nextStop(*trace, {&breakpoint, 1}, {},
                                       direction == Direction::Forward ? 0 : trace->stepCount(), direction);
            return stop.breakpoint ? trace->steps[stop.position - 1].rule : "none";
        };
        QCOMPARE(ruleAt({Kind::Node, "Node2"}), "S16");
        QCOMPARE(ruleAt({Kind::Node, "Node2"}, Direction::Backward), "S17");
        QCOMPARE(ruleAt({Kind::Type, "MemcpyAsync"}), "S9");
        QCOMPARE(ruleAt({Kind::Rule, "S12"}), "S12");
        QCOMPARE(ruleAt({Kind::Edit, "set_attribute"}), "S11");
        QCOMPARE(ruleAt({Kind::Rule, "S12", false}), "none");
        QCOMPARE(ruleAt({Kind::Invalid}), "none");
    }

    void movesByPass()
    {
        Cursor cursor(
            runPipeline(skipChain().build(), {{"SwapSpacePass", "SwapSpacePass"}, {{"ge.swapSpaceNodes", "Node3:1"}}}));
        const int second = cursor.trace().passes[1].firstStep;
        QCOMPARE(cursor.passBoundary(Direction::Forward), second);
        cursor.seek(second);
        QCOMPARE(cursor.passBoundary(Direction::Forward), cursor.trace().stepCount());
        QCOMPARE(cursor.passBoundary(Direction::Backward), 0);
        cursor.seek(second + 2);
        QCOMPARE(cursor.passBoundary(Direction::Backward), second);
    }
};

PASSLENS_TEST(CursorTest)
#include "cursor_test.moc"
