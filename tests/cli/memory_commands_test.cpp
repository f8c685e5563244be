#include "tests/support/files.h"
#include "tests/support/json_report.h"
#include "tests/support/test_main.h"
#include "tests/support/workloads.h"

#include <QImage>
#include <QTest>

using namespace passlens;
using namespace passlens::test;

class MemoryCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void printsThePeakAndWhatIsLiveThere()
    {
        const auto report = jsonOf({"memory", m_graph, "--sort-modes", "-o", m_scratch.path("chart.png")});
        std::int64_t sum = 0;
        for (const auto& tensor : report.at("live_at_peak")) {
            sum += tensor.at("bytes").get<std::int64_t>();
        }
        QVERIFY(report.at("peak_bytes") == sum && report.at("sort_modes").at("dfs") == sum);
        QVERIFY(report.at("weight_bytes") > 0 && report.at("unknown_tensors") == 0 &&
                report.at("host_peak_bytes") == 0);
        QVERIFY(report.at("peak_node") == "gradients/model/layer_1/attention/Softmax_grad_0");
        QCOMPARE(QImage(m_scratch.path("chart.png")).width(), 1920);
    }

    void plansWhatMemoryThenConfirms()
    {
        const auto plan = jsonOf({"plan", m_graph, "--budget", "1.3GiB"});
        const QString option = "ge.swapSpaceNodes=" + QString::fromStdString(plan.at("option"));
        const auto after = jsonOf({"memory", m_graph, "--pass", "SwapSpacePass", "--option", option});
        QVERIFY(plan.at("met") == true && plan.at("peak_after") < plan.at("peak_before"));
        QVERIFY(after.at("peak_bytes") == plan.at("peak_after") &&
                after.at("host_peak_bytes") >= plan.at("swapped_bytes"));
    }

    void givesTheBestPlanWhenTheBudgetIsOutOfReach()
    {
        const auto plan = jsonOf({"plan", m_graph, "--budget", "1MiB"}, 1);
        QVERIFY(plan.at("met") == false &&
                plan.at("peak_after") <= jsonOf({"plan", m_graph, "--lowest"}).at("peak_after"));
        QVERIFY(runPassLens({"plan", m_graph, "--device-size", "1MiB"}).out.contains("The floor is set by gradients/"));
    }

    void refusesBadUsage()
    {
        for (const QStringList& goal :
             {QStringList(), QStringList{"--budget", "lots"}, QStringList{"--lowest", "--budget", "1"}}) {
            QCOMPARE(runPassLens(QStringList{"plan", m_graph} + goal).status, 2);
        }
        QVERIFY(runPassLens({"memory", m_graph, "--addresses", "-o", m_scratch.path("map.svg")})
                    .err.contains("no such address space"));
    }

    void chartsTheAddressesOfALeaf()
    {
        const QString leaf = m_scratch.write("leaf.json", R"({"functions": [{"func_magicname": "leaf", "graphtype": 3,
            "operations": [{"opcode": "EXP", "opmagic": 1, "ioperands": [1], "ooperands": [2]},
                           {"opcode": "ABS", "opmagic": 2, "ioperands": [2], "ooperands": [3]}],
            "tensors": [{"magic": 1, "mem_type": {"asis": 0}, "mem_range": [0, 64]},
                        {"magic": 2, "mem_type": {"asis": 0}, "mem_range": {"7": [64, 256]}},
                        {"magic": 3, "mem_type": {"asis": 1}, "mem_range": [0, 32]}]}]})");
        const auto report = jsonOf({"memory", leaf, "--addresses", "UB", "-o", m_scratch.path("map.csv")});
        QVERIFY(report.at("peak_bytes").is_null() && report.at("address_spaces").size() == 2);
        QVERIFY(contentsOf(m_scratch.path("map.csv")).endsWith("\"tensor 1\",0,64,0,0\r\n\"tensor 2\",64,192,0,1\r\n"));
    }

private:
    Scratch m_scratch;
    QString m_graph = m_scratch.save(trainingStep(2));
};

PASSLENS_TEST(MemoryCommandsTest)

#include "memory_commands_test.moc"
