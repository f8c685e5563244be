#include "core/graph/queries.h"
#include "core/graph/reachability.h"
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
