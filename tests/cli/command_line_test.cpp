#include "cli/json_output.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>

using namespace passlens;
using namespace passlens::test;

namespace {

/// All that the program prints on a system set to Chinese.
QString printedInChinese(const QStringList& arguments)
{
    QProcessEnvironment environment;
    environment.insert("LANG", "zh_CN.UTF-8");
    environment.insert("LSAN_OPTIONS", qEnvironmentVariable("LSAN_OPTIONS"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationDirPath() + "/passlens", arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAll());
}

QRegularExpression patternOf(const QString& textWithStars)
{
    return QRegularExpression(QRegularExpression::escape(textWithStars).replace("\\*", ".{0,3}"));
}

QStringList flagsIn(const QString& help)
{
    QStringList flags;
    for (const QRegularExpressionMatch& match : QRegularExpression("--[a-z-]+").globalMatch(help)) {
        flags += match.captured();
    }
    flags.sort(); // CLI11 lists the excluded ones by address
    return flags;
}

} // namespace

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
        QFETCH(const QStringList, arguments);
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
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, message);
        const QStringList files = m_scratch.files();
        const QByteArray input = contentsOf(m_chain);
        const Outcome outcome = runPassLens(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(m_scratch.files(), files);
        QCOMPARE(contentsOf(m_chain), input);
    }

    void helpsInTheLanguageOfTheSystem()
    {
        const QRegularExpression englishLeft(
            "[A-Z][a-z]+ [a-z]+ [a-z]+|Usage|Positionals|Option|Subcommands|Needs|Excludes|REQUIRED|Exactly");
        for (const QString command : {"", "info", "diff", "history", "run", "export", "find", "memory", "plan"}) {
            const QStringList arguments = (command + " --help").split(' ', Qt::SkipEmptyParts);
            const Outcome english = runPassLens(arguments);
            QCOMPARE(english.status, 0);
            QCOMPARE(english.err, "");
            QVERIFY(english.out.contains(("passlens " + command).trimmed().toUtf8() + " [OPTIONS]"));
            QVERIFY(english.out.contains("Print this help message and exit\n"));
            const QString chinese = printedInChinese(arguments);
            QVERIFY2(chinese.contains("passlens " + command + (command.isEmpty() ? "" : " ") + "[选项]") &&
                         !chinese.contains(englishLeft),
                     qPrintable(chinese));
            QCOMPARE(flagsIn(chinese), flagsIn(QString::fromUtf8(english.out)));
        }
        // A Chinese character takes two columns, and descriptions start after 30.
        QVERIFY(printedInChinese({"info", "--help"}).contains("\n  PATH TEXT 必选" + QString(14, ' ') + "要读取"));
    }

    void explainsBadUsageInTheLanguageOfTheSystem_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("chinese");
        const auto row = [](const char* line, const QString& english, const QString& chinese) {
            QTest::newRow(line) << QString(line) << english << chinese;
        };
        row("info", "PATH is required\nRun with --help for more information.\n",
            "必须指定 PATH\n使用 --help 查看更多信息。\n");
        row("info a --%1", "The following argument was not expected: --%1\n", "无法识别的参数：--%1\n");
        // A star stands for what differs between the releases of CLI11.
        row("info a --x --y", "The following arguments were not expected: --* --*\n", "无法识别的参数：--* --*\n");
        row("info a --timeline", "--timeline: 1 required NAME missing", "--timeline：缺少 1 个值（NAME）");
        row("info a --timeline b --timeline c", "--timeline: At *ost 1 required but received 2",
            "--timeline：最多接受 1 个值，实际为 2 个");
        row("export a -o b --hops 1", "--hops requires --around", "--hops 必须与 --around 同时使用");
        row("export a -o b --step x", "--step: Value x not in range *0 * 2147483647",
            "--step：值 x 不在 0 至 2147483647 的范围内");
        row("export a -o b --colour x", "--colour: x not in {kind,stream,engine,dtype,size}",
            "--colour：x 不是可选的值 {kind,stream,engine,dtype,size} 之一");
        row("a --sample chain", "PATH excludes --sample", "PATH 不能与 --sample 同时使用");
        row("plan a", "Exactly 1 option from [--budget,--device-size,--lowest] is required",
            "必须且只能指定 [--budget,--device-size,--lowest] 中的一个");
        row("plan a --lowest --budget 1", "--lowest] is required * 2 were given",
            "--lowest] 中的一个，实际指定了 2 个");
        row("run a", "--pass is required", "必须指定 --pass");
    }

    void explainsBadUsageInTheLanguageOfTheSystem()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, english);
        QFETCH(const QString, chinese);
        const Outcome outcome = runPassLens(line.split(' '));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(patternOf(english)), qPrintable(outcome.err));
        const QString printed = printedInChinese(line.split(' '));
        QVERIFY2(printed.contains(patternOf(chinese)), qPrintable(printed));
    }

private:
    Scratch m_scratch;
    QString m_chain = m_scratch.save(skipChain().build());
};

PASSLENS_TEST(CommandLineTest)
#include "command_line_test.moc"
