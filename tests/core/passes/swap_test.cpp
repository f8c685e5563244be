#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_list.h"
#include "core/passes/swap/swap_stage.h"
#include "tests/support/random_graph.h"
#include "tests/support/runs.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

namespace {

std::shared_ptr<const Trace> swap(const Model& model, const std::string& list)
{
    return runPipeline(model, {{"SwapSpacePass"}, {{swapListOption, list}}});
}

QString sentencesOf(const Trace& trace, std::string_view rule)
{
    QStringList sentences;
    for (const Step& step : trace.steps) {
        sentences += step.rule == rule ? QStringList{step.text} : QStringList();
    }
    return sentences.join(u'\n');
}

Value optionRecord(const char* key, const char* value)
{
    Record record;
    record.members.set(key, {std::string(value)});
    return {record};
}

} // namespace

class SwapTest : public QObject {
    Q_OBJECT

private slots:
    void sumsUpTheCandidatesOfAWideConsumer()
    {
        GraphBuilder builder;
        builder.node("x", "Data");
        std::vector<std::string> inputs;
        for (int index = 0; index < 30; ++index) {
            builder.node(inputs.emplace_back('n' + std::to_string(index)), "Relu", {"x"});
        }
        const QString sentences = sentencesOf(*swap(builder.node("sum", "AddN", inputs).build(), "sum:5"), "S16");
        QCOMPARE(sentences.count(u'\n'), 8);
        QVERIFY(sentences.startsWith("n0 wins"));
        QVERIFY(sentences.contains("21 by their id"));
    }

    void readsTheListAsGeDoes_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("rule");
        const QList<std::pair<QString, QStringList>> listsOfRule{
            {"", {"Node3:1", "Node3:01", "Node3:1;Node3:1"}},
            {"S2", {"Node3", "Node3:1;", ";Node3:1", " ", "Node3:-1", "Node3:+1", "Node3: 1", "Node3:1 ", "a:b:0"}},
            {"S3", {"Node3:1; Node2:0", ":0"}},
            {"S5", {"Node3:", "Node3:2", "Node3:9223372036854775807"}},
        };
        for (const auto& [rule, lists] : listsOfRule) {
            for (const QString& list : lists) {
                QTest::newRow(qPrintable(u'[' + list + u']')) << list << rule;
            }
        }
    }

    void readsTheListAsGeDoes()
    {
        QFETCH(const QString, list);
        QFETCH(const QString, rule);
        const auto trace = swap(skipChain().build(), list.toStdString());
        QCOMPARE(QString::fromStdString(trace->errorRule), rule);
        QCOMPARE(trace->start.nodeLimit(), rule.isEmpty() ? 8 : 6);
    }

    void saysWhyEachCandidateWonOrLost()
    {
        GraphBuilder builder;
        builder.node("x", "Data").node("p", "Relu", {"x"}).node("early", "Relu", {"p"}).node("late", "Relu", {"early"});
        builder.node("labelled", "Relu", {"late"})
            .attribute("_stream_label", {std::string("s")})
            .node("first", "Add", {"late", "p"});
        builder.node("second", "AddN", {"p", "x", "early", "labelled", "first"});
        const QString sentences = sentencesOf(*swap(builder.build(), "first:1;second:0"), "S16");
        QVERIFY(sentences.contains("late wins as the trigger"));
        QVERIFY(sentences.contains("early loses to late"));
        QVERIFY(sentences.contains("x cannot be the trigger: its id is 0"));
        QVERIFY(sentences.contains("labelled cannot be the trigger: it has the stream label"));
        QVERIFY(sentences.contains("first cannot be the trigger: it depends on the copy back"));
    }

    void warnsOnlyOfSwapsThatFreeNothing()
    {
        const Model model = skipChain().build();
        QCOMPARE(findingIds(*swap(model, "Node3:1")), "");
        QVERIFY(sentencesOf(*swap(model, "Node3:1"), "M3").contains("is free while 1 operator runs"));
        QCOMPARE(findingIds(*swap(model, "Node2:0")), "Q8");
        QVERIFY(sentencesOf(*swap(model, "Node0:0"), "M3").contains("whole run"));
    }

    void pointsOutASpaceInTheList() { QCOMPARE(findingIds(*swap(skipChain().build(), "Node3:1; Node2:0")), "Q9"); }

    void reportsACycleExactlyWhenOneIsLeft()
    {
        int cycles = 0;
        QVERIFY(holdsForRandomInputs(12, [&](std::mt19937& random, int size) {
            const Model model = randomGraph(random, size).build();
            const auto trace = runPipeline(model, randomSwaps(random, model));
            const bool cyclic = !trace->result.isTrue("acyclic");
            cycles += cyclic ? 1 : 0;
            return cyclic == findingIds(*trace).contains("Q5") && cyclic != trace->succeeded();
        }));
        QVERIFY(cycles > 0);
    }

    void refusesAPickThatTheSyntaxCannotName()
    {
        const Model model = GraphBuilder()
                                .node("x", "Data")
                                .node("a:b", "Relu", {"x"})
                                .node("twin", "Relu", {"x"})
                                .node("twin", "Relu", {"x"})
                                .build();
        const SwapListCodec codec(model);
        QCOMPARE(codec.itemFor(0).refusedBy, "S2");
        QCOMPARE(codec.itemFor(1).edge, 1);
        QCOMPARE(codec.itemFor(2).refusedBy, "S3");
    }

    void takesTheSortModeFromTheDump()
    {
        GraphBuilder builder = skipChain();
        QVERIFY(chooseSort({builder.build(), {}}).assumed);
        builder.header().attributes.set("GlobalOptions", optionRecord(runModeOption, "0"));
        builder.header().attributes.set("SessionOptions", optionRecord(runModeOption, "1"));
        const SortChoice recorded = chooseSort({builder.build(), {}});
        QCOMPARE(recorded.settings.mode, SortMode::Bfs);
        QVERIFY(!recorded.assumed && recorded.explanation.contains("SessionOptions"));
        QCOMPARE(chooseSort({builder.build(), {{sortModeOption, "2"}}}).settings.mode, SortMode::ReverseDfs);
    }

    void advisesOnTheStage()
    {
        QCOMPARE(swapStageAdvice("PreRunAfterOptimizeSubgraph"), "");
        QCOMPARE(swapStageAdvice("BeforeSwapSpace"), "");
        QVERIFY(swapStageAdvice("PreRunBegin").contains("BeforeSwapSpace"));
        QVERIFY(swapStageAdvice("").contains("unknown"));
    }
};

PASSLENS_TEST(SwapTest)
#include "swap_test.moc"
