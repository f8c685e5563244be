#include "cli/json_output.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

#include <QImage>

using namespace passlens;
using namespace passlens::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void infoCounts()
    {
        const Outcome outcome = runPassLens({"info", dataPath("every_field.txt"), "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
        const Json json = Json::parse(outcome.out.toStdString());
        QCOMPARE(
            Json({json["format"], json["graphs"], json["nodes"], json["data_edges"], json["control_edges"]}).dump(),
            R"(["ge_proto",2,4,2,2])");
    }

    void runSavesItsResult()
    {
        const QString options = m_scratch.write("options", "\xef\xbb\xbf# picks\r\nge.swapSpaceNodes=Node3:1\r\n");
        const Outcome outcome = runPassLens(
            {"run", m_chain, "--pass", "SwapSpacePass", "--option-file", options, "-o", m_scratch.path("after.txt")});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("S17  Node2 now triggers the copy back"));
        QVERIFY(outcome.err.contains("BeforeSwapSpace"));
        QVERIFY(edgesOf(openDocument(m_scratch.path("after.txt"))->model)
                    .contains("Node2=>Node0_out_0_memcpy_async_memcpy_async"));
    }

    void runReportsARefusal()
    {
        const Outcome outcome =
            runPassLens({"run", m_chain, "--pass", "SwapSpacePass", "--option", "ge.swapSpaceNodes=Node3:7", "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(Json::parse(outcome.out.toStdString())["error_rule"].dump(), "\"S5\"");
    }

    void exportsEachFormat()
    {
        for (const QString suffix : {"svg", "png", "pdf", "dot"}) {
            const Outcome outcome = runPassLens({"export", m_chain, "-o", m_scratch.path("chain." + suffix)});
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.status, 0);
        }
        QVERIFY(textsInXml(contentsOf(m_scratch.path("chain.svg")), "text").contains("2×3×16×16 · 6 KiB"));
        QVERIFY(contentsOf(m_scratch.path("chain.pdf")).contains("/FontFile"));
        QVERIFY(contentsOf(m_scratch.path("chain.dot")).contains(R"("Node0" -> "Node3" [output=0, input=1)"));
        const QImage picture(m_scratch.path("chain.png"));
        QVERIFY(picture.height() > 500 && !picture.allGray());
    }

    void exportsAStepOrAPart_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("nodes");
        const QStringList swap{"--pass", "SwapSpacePass", "--option", "ge.swapSpaceNodes=Node3:1"};
        QTest::newRow("the end") << swap << 8;
        QTest::newRow("step 0") << swap + QStringList{"--step", "0"} << 6;
        QTest::newRow("step 5") << swap + QStringList{"--step", "5"} << 7;
        QTest::newRow("around") << QStringList{"--around", "Node1", "--hops", "1"} << 3;
    }

    void exportsAStepOrAPart()
    {
        QFETCH(QStringList, arguments);
        QCOMPARE(runPassLens(QStringList{"export", m_chain, "-o", m_scratch.path("part.svg")} + arguments).status, 0);
        QTEST(static_cast<int>(textsInXml(contentsOf(m_scratch.path("part.svg")), "title").size()), "nodes");
    }

    void refusesWithAMessageAndNoFile_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const QString out = m_scratch.path("refused.svg");
        QTest::newRow("no file") << QStringList{"info", m_scratch.path("missing")} << "missing: cannot be opened";
        QTest::newRow("unknown flag") << QStringList{"info", m_chain, "--loud"} << "--loud";
        QTest::newRow("unknown pass") << QStringList{"run", m_chain, "--pass", "Swap"} << "SwapSpacePass";
        QTest::newRow("option without value")
            << QStringList{"run", m_chain, "--pass", "SwapSpacePass", "--option", "x"} << "KEY=VALUE";
        QTest::newRow("output is input") << QStringList{"run", m_chain, "--pass", "SwapSpacePass", "-o", m_chain}
                                         << "is an input";
        QTest::newRow("no folder") << QStringList{"export", m_chain, "-o", m_scratch.path("no/such.svg")}
                                   << "cannot be written";
        QTest::newRow("unknown suffix") << QStringList{"export", m_chain, "-o", m_scratch.path("a.gif")}
                                        << ".svg, .png";
        QTest::newRow("unknown node") << QStringList{"export", m_chain, "-o", out, "--around", "Nobody"} << "Nobody";
        QTest::newRow("unknown graph") << QStringList{"export", m_chain, "-o", out, "--graph", "nowhere"} << "nowhere";
        QTest::newRow("step too far") << QStringList{"export", m_chain,         "-o",     out,
                                                     "--pass", "SwapSpacePass", "--step", "2"}
                                      << "only 1 step.";
        QTest::newRow("no display") << QStringList{m_chain} << "no display";
    }

    void refusesWithAMessageAndNoFile()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const QStringList files = m_scratch.files();
        const QByteArray input = contentsOf(m_chain);
        const Outcome outcome = runPassLens(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(m_scratch.files(), files);
        QCOMPARE(contentsOf(m_chain), input);
    }

private:
    Scratch m_scratch;
    QString m_chain = m_scratch.save(skipChain().build());
};

PASSLENS_TEST(CommandLineTest)
#include "command_line_test.moc"
