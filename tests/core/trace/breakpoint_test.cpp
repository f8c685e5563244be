#include "core/graph/queries.h"
#include "core/graph/sorting.h"
#include "core/passes/registry.h"
#include "core/trace/breakpoint.h"
#include "core/trace/cursor.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class BreakpointTest : public QObject {
    Q_OBJECT

private slots:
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
};

PASSLENS_TEST(BreakpointTest)
#include "breakpoint_test.moc"
