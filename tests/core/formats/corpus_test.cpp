#include "cli/json_output.h"
#include "core/analysis/diff/change_groups.h"
#include "core/analysis/memory/address_map.h"
#include "core/analysis/memory/memory_estimate.h"
#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/passes/registry.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

#include <QDirIterator>

using namespace passlens;
using namespace passlens::test;

namespace {

QStringList connectedShapes(const Model& model)
{
    QStringList lines;
    for (EdgeId id = 0; id < model.edgeLimit(); ++id) {
        const Edge& edge = model.edge(id);
        QString line = describeEdge(model, edge);
        for (const TensorDescPtr& desc :
             {model.op(edge.from.node).output(edge.from.port).desc, model.op(edge.to.node).input(edge.to.port).desc}) {
            line += u' ' + (desc ? describeValue(integerList(desc->shape.value_or(Shape()))) : QString());
        }
        lines += line;
    }
    lines.sort();
    return lines;
}

} // namespace

/// Real files are other people's data, so they are not in the repository. See PASSLENS_CORPUS in docs/development.md.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_corpus + "/ge/expected.tsv")) {
            skipWholeTest("PASSLENS_CORPUS names no corpus");
        }
    }

    void givesItsCountsExportsAndSaves_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QStringList>("columns");
        QTest::addColumn<QStringList>("expected");
        for (const QString folder : {"/ge/", "/onnx/", "/pypto/"}) {
            QStringList lines =
                QString(contentsOf(m_corpus + folder + "expected.tsv")).split(u'\n', Qt::SkipEmptyParts);
            const QStringList columns = lines.takeFirst().split(u'\t').mid(1);
            for (const QString& line : std::as_const(lines)) {
                QStringList cells = line.split(u'\t');
                const QString file = cells.takeFirst();
                QTest::newRow(qPrintable(file)) << m_corpus + folder + file << columns << cells;
            }
        }
    }

    void givesItsCountsExportsAndSaves()
    {
        QFETCH(const QString, path);
        QFETCH(QStringList, columns);
        QFETCH(QStringList, expected);
        const auto document = openDocument(path);
        const Model& model = document->model;
        const Counts counts = countElements(model);
        const QHash<QString, int> found{{"graphs", model.graphCount()},   {"functions", model.graphCount()},
                                        {"nodes", counts.nodes},          {"operations", counts.nodes},
                                        {"data_edges", counts.dataEdges}, {"control_edges", counts.controlEdges}};
        for (int column = 0; column < columns.size(); ++column) {
            if (columns[column] != u"tensors") { // the model has only those that are in use
                QCOMPARE(found.value(columns[column], -1), expected[column].toInt());
            }
        }

        QCOMPARE(runPassLens({"export", path, "-o", m_scratch.path("graph.svg")}).status, 0);
        QCOMPARE(textsInXml(contentsOf(m_scratch.path("graph.svg")), "title").size(),
                 std::ssize(model.directNodes(rootGraph)));
        if (!model.isPyPto) {
            const Model saved = openDocument(m_scratch.save(model))->model;
            QVERIFY(document->format == "ge_proto" ? saved == model : connectedShapes(saved) == connectedShapes(model));
        }
    }

    void neverEstimatesAboveGesOwnTotal()
    {
        for (const char* file : {"oam-tools/ge_proto_00000062_Build.txt", "samples-protein/ge_proto_00037_Build.txt",
                                 "modelzoo/a3c_pong_model.om", "modelzoo-tensorflow/hh_om.om"}) {
            const auto document = openDocument(m_corpus + "/ge/" + file);
            const MemoryEstimatePtr estimate = estimateMemory({document, &document->model}, {document->model, {}});
            QCOMPARE(estimate->profile.unknownCount(), 0);
            QVERIFY2(estimate->profile.peakBytes() <= addressSpacesOfGe(document->model).at(0).totalBytes, file);
            if (document->format == "om") {
                QCOMPARE(estimate->stored.constants,
                         *document->model.header.attributes.get<std::int64_t>("weight_size"));
            }
        }
    }

    void resolvesTheCopyOutsOfRealLeaves_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("leaf");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* file, const char* leaf, const QString& counters, const char* rest) {
            QTest::addRow("%s %s", file, leaf) << file << leaf << counters + rest;
        };
        const QString unused = QString(" -1").repeated(63);
        row("_program.json", "leaf1_5", "0 -1 1 -1", "; size 2; 10464 call#0; 10451 call#0");
        row("_program.json", "leaf9_13", "-1 0 -1", "; size 1; none; none");
        row("_program.json", "leaf2_6", "0", "; size 1; none; none");
        row("partitionvc_v2_health_report.json", "leaf0_4", "0 1" + unused, "; size 2; 10809 call#0; 10066 call#0");
        row("partitionvc_v2_health_report.json", "leaf2_6", "0 -1 1" + unused, "; size 2; 10808 call#0; 10308 call#0");
        row("sample-graph.json", "", "0", "; size 1; none; none");
    }

    void resolvesTheCopyOutsOfRealLeaves()
    {
        QFETCH(const QString, file);
        QFETCH(QString, leaf);
        const Model model =
            openDocument(QDirIterator(m_corpus, {file}, QDir::Files, QDirIterator::Subdirectories).next())->model;
        QStringList parts;
        for (const std::vector<std::string>& passes :
             {std::vector<std::string>{"CopyOutResolve"}, {"StripSyncAndAlloc", "CopyOutResolve"}}) {
            const auto trace = runPipeline(model, {passes, {{coalescingOption, "1"}}});
            QVERIFY(trace->succeeded());
            const Json leaves = toJson(trace->result)["leaves"];
            const Json result = *std::ranges::find_if(
                leaves, [&](const Json& one) { return one["name"].get<std::string>().ends_with(leaf.toStdString()); });
            const auto words = [](const Json& list) {
                return QString::fromStdString(list.dump()).remove(QRegularExpression("[\\[\\]\"]")).replace(u',', u' ');
            };
            if (parts.isEmpty()) {
                parts << words(result["counters"]) << "size " + words(result["resolve_size"]);
            }
            const QString calls =
                QRegularExpression("\\d+ call#.*call#\\d+|\\d+ call#\\d+").match(words(result["order"])).captured();
            parts << (calls.isEmpty() ? "none" : calls);
        }
        QTEST(parts.join("; "), "expected");
    }

    void aWholeCompileIsOneTimeline()
    {
        const Json timelines = Json::parse(
            runPassLens({"info", m_corpus + "/ge/samples-protein", "--json"}).out.toStdString())["timelines"];
        QCOMPARE(timelines.size(), 1U);
        const Json& stages = timelines[0]["stages"];
        QCOMPARE(stages.size(), 37U);
        const auto pathOf = [&](std::size_t number) { return QString::fromStdString(stages[number - 1]["file"]); };
        int identical = 0;
        for (std::size_t number = 2; number <= stages.size(); ++number) {
            identical +=
                contentsOf(pathOf(number)) == contentsOf(pathOf(number - 1)) && stages[number - 1]["changed"] == false
                    ? 1
                    : 0;
        }
        QCOMPARE(identical, 18);
        QVERIFY(runPassLens({"diff", pathOf(22), pathOf(23)}).out.contains("24 Conv2D fused from Conv2D + LeakyRelu"));
        QVERIFY(
            runPassLens({"diff", pathOf(23), pathOf(24)}).out.contains("Nodes: 75 fused or folded away, 50 renamed"));
    }

    void aPyPtoPassShowsOnlyItsOperations()
    {
        const QString path =
            m_corpus +
            "/pypto/yinyucheng0601-compute-graph-viewer/pass-ir/samples/glm-ifa/"
            "Pass_05_MergeViewAssemble/%1_005_MergeViewAssemble_TENSOR_LOOP_s2_Unroll1_PATH3_hiddenfunc0_56.json";
        const Diff diff(openDocument(path.arg("Before")), openDocument(path.arg("After")));
        QCOMPARE(diff.added.size(), 20U);
        QCOMPARE(diff.removed.size(), 36U);
    }

    void twinsAgree()
    {
        int pairs = 0;
        for (QDirIterator files(m_corpus, {"ge_onnx_*"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++pairs) {
            const QFileInfo file(files.next());
            const QString twin =
                file.dir().entryList({"ge_proto_" + file.fileName().section(u'_', 2, 2) + "_*"}).value(0);
            QCOMPARE(connectedShapes(openDocument(file.filePath())->model),
                     connectedShapes(openDocument(file.dir().filePath(twin))->model));
            QCOMPARE(summarise(Diff(openDocument(file.filePath()), openDocument(file.dir().filePath(twin)))),
                     "Nothing has changed.");
        }
        QVERIFY(pairs > 0);
    }

private:
    QString m_corpus = qEnvironmentVariable("PASSLENS_CORPUS");
    Scratch m_scratch;
};

PASSLENS_TEST(CorpusTest)
#include "corpus_test.moc"
