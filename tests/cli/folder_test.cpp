#include "cli/json_output.h"
#include "core/formats/folder/timeline.h"
#include "tests/support/dump_folder.h"
#include "tests/support/graph_builder.h"
#include "tests/support/json_report.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

namespace {

QString column(const Json& list, const char* key)
{
    QStringList cells;
    for (const Json& entry : list) {
        cells += QString::fromStdString(entry.value(key, Json("-")).dump()).remove(u'"');
    }
    return cells.join(u' ');
}

/// Empty files of those names, as "timeline: stage stage(part)".
QStringList timelinesOf(const QStringList& names)
{
    const Scratch scratch;
    for (const QString& name : names) {
        QDir().mkpath(QFileInfo(scratch.path(name)).path());
        scratch.write(name, "");
    }
    QStringList lines;
    for (const Timeline& timeline : findTimelines(scratch.path(""), listDumps(scratch.path("")))) {
        lines += timeline.name + u':';
        for (const Stage& stage : timeline.stages) {
            lines.back() += u' ' + stage.name + (stage.file.path.endsWith(".pbtxt") ? "*" : "") +
                            QString("(part)").repeated(std::ssize(stage.parts));
        }
    }
    return lines;
}

} // namespace

class FolderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { writeCompile(m_scratch); }

    void sortsGeDumpsIntoTimelines()
    {
        QCOMPARE(timelinesOf({"ge_proto_00001_graph_1_PreRunBegin.txt", "ge_onnx_00002_graph_1_PreRunBegin.pbtxt",
                              "ge_proto_00002_graph_2_PreRunBegin.txt", "ge_onnx_00003_graph_1_Prepare.pbtxt",
                              "ge_proto_00004_graph_1_OptimizeSubGraphBefore.txt", "ge_proto_00010_graph_1_Build.txt",
                              "ge_proto_00011_graph_1_PreRunBegin.txt", "pid_7/ge_proto_00000_Build.txt",
                              "ge_readable_00001_graph_1_X.txt"}),
                 QStringList({"graph 1: PreRunBegin Prepare*(part) Build", "graph 1, compile 2: PreRunBegin",
                              "graph 2: PreRunBegin", "pid_7 graph: Build"}));
    }

    void sortsPyPtoDumpsIntoTimelines()
    {
        QCOMPARE(
            timelinesOf({"Pass_00_X/After_000_DynAttrToStatic_f_1.json", "b/After_003_Cast_f_1.json",
                         "Before_003_Cast_f_1.json", "After_001_LoopUnroll_f_1.json", "After_003_Cast_f_1_ROOT.json",
                         "After_003_Cast_f_1_LEAF_program_id_02_99.json", "program.json"}),
            QStringList({"f_1: After_001_LoopUnroll Before_003_Cast After_003_Cast After_000_DynAttrToStatic",
                         "f_1 leaf 02: After_003_Cast", "f_1 root: After_003_Cast"}));
    }

    void infoListsTheStagesAndChecksTheSwap()
    {
        const Json timeline = jsonOf({"info", m_folder})["timelines"][0];
        QCOMPARE(column(timeline["stages"], "changed"), "false false true false true false true");
        QCOMPARE(column(timeline["stages"], "nodes"), "7 7 5 null 5 5 7");
        QVERIFY(timeline["stages"][3]["error"].get<std::string>().contains("cut off"));
        QCOMPARE(timeline["swap_replay"]["option"].dump() + timeline["swap_replay"]["matches"].dump(), "\"Sum:1\"true");
        QCOMPARE(column(jsonOf({"info", m_folder, "--ignore", "eng*"})["timelines"][0]["stages"], "changed"),
                 "false false true false false false true");
    }

    void showsWhereGeDiffersFromTheReplay()
    {
        const Scratch scratch;
        writeCompile(scratch);
        const QString after = "ge_proto_00000006_graph_0_AfterSwapSpace.txt";
        scratch.write(after, contentsOf(scratch.path(after)).replace("\"Fused:-1\"", "\"Data:-1\""));
        QCOMPARE(jsonOf({"info", scratch.path("")})["timelines"][0]["swap_replay"]["diff"]["edges_added"].dump(),
                 R"(["Fused=>Node0_out_0_memcpy_async_memcpy_async"])");
    }

    void marksOnlyTheBrokenOneOfManyStages()
    {
        const Scratch scratch;
        const QByteArray text = contentsOf(m_scratch.path("ge_proto_00000000_graph_0_PreRunBegin.txt"));
        for (int stage = 0; stage < 500; ++stage) {
            scratch.write(QString::asprintf("ge_proto_%05d_S.txt", stage),
                          stage == 250 ? text.left(300)
                                       : QByteArray(text).replace("Extra", QByteArray::number(stage / 100)));
        }
        const Json stages = jsonOf({"info", scratch.path("")})["timelines"][0]["stages"];
        QCOMPARE(column(stages, "nodes").count("7"), 499);
        QVERIFY(stages[250]["error"].get<std::string>().contains("ge_proto_00250_S.txt:"));
        QCOMPARE(column(stages, "changed").count("true"), 4);
    }

    void diffReportsAndDraws()
    {
        const QString first = m_scratch.path("ge_proto_00000001_graph_0_Idle.txt");
        const QString second = m_scratch.path("ge_proto_00000002_graph_0_Fusion.txt");
        const Json diff = jsonOf({"diff", first, second}, 1);
        QCOMPARE(Json({diff["added"], diff["removed"], diff["renamed"], diff["fused"]}).dump(),
                 R"([[],["Node2","Extra"],{"Node1":"Fused","Node3":"Sum"},{"Node2":"Fused"}])");
        QCOMPARE(runPassLens({"diff", first, first}).status, 0);
        const Scratch output;
        QCOMPARE(runPassLens({"diff", first, second, "-o", output.path("diff.svg")}).status, 1);
        QVERIFY(textsInXml(contentsOf(output.path("diff.svg")), "title").contains("Extra"));
        QCOMPARE(runPassLens({"export", m_folder, "--stage", "Fusion", "-o", output.path("stage.svg")}).status, 0);
        QCOMPARE(textsInXml(contentsOf(output.path("stage.svg")), "title").size(), 5);
    }

    void historyFollowsANodeBothWays()
    {
        const Json events = jsonOf({"history", m_folder, "Sum"})["events"];
        QCOMPARE(column(events, "kind"), "born renamed changed changed changed");
        QCOMPARE(column(events, "stage"), "PreRunBegin Fusion Fusion Engines AfterSwapSpace");
        QCOMPARE(column(jsonOf({"history", m_folder, "Extra"})["events"], "kind"), "born removed");
        QCOMPARE(
            column(jsonOf({"history", m_folder, "--first", "type:Add engine=AI* shape:2x3x16x16"})["events"], "stage"),
            "Engines");
        QCOMPARE(runPassLens({"history", m_folder, "Nobody"}).status, 2);
    }

    void namesAChangeThatTouchesNoNode()
    {
        const Scratch scratch;
        const auto ending = [](const char* producer) { return skipChain().node("Last", "Relu", {producer}).build(); };
        scratch.save(skipChain().build(), "ge_proto_00000000_graph_0_First.txt");
        scratch.save(ending("Node0"), "ge_proto_00000001_graph_0_Grown.txt");
        scratch.save(ending("Node1"), "ge_proto_00000002_graph_0_Rewired.txt");
        const QStringList rows = QString(runPassLens({"info", scratch.path("")}).out).split(u'\n');
        QVERIFY(rows.at(2).endsWith(" +1"));
        QVERIFY(rows.at(3).endsWith(" edges"));
    }

    void refusesAFolderWithoutDumps()
    {
        const Scratch empty;
        const Outcome outcome = runPassLens({"info", empty.path("")});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.err.contains("holds no dumps"));
    }

private:
    Scratch m_scratch;
    QString m_folder = m_scratch.path("");
};

PASSLENS_TEST(FolderTest)
#include "folder_test.moc"
