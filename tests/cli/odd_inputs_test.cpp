#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/text.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/json_report.h"
#include "tests/support/onnx_files.h"
#include "tests/support/test_main.h"
#include "tests/support/workloads.h"

#include <QImage>
#include <sys/resource.h>

using namespace passlens;
using namespace passlens::test;

/// Inputs that users of other viewers have reported.
class OddInputsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextFormatIgnoresHowItWasSaved()
    {
        QByteArrayList texts;
        for (const char* name :
             {"every_field.txt", "flattened.pbtxt", "control_flow.onnxtxt", "program.json", "clusters.dot"}) {
            texts += contentsOf(dataPath(name));
        }
        texts += textOf(onnxMessage(texts[2]));
        for (const QByteArray& text : std::as_const(texts)) {
            const Model clean = m_scratch.open(text)->model;
            for (const auto& [how, bytes] : savedDifferently(text)) {
                QVERIFY2(m_scratch.open(bytes)->model == clean, how + (": " + text.left(30)));
            }
        }
    }

    void namesStayText()
    {
        const std::vector<std::string> names = oddNames();
        GraphBuilder builder;
        QStringList shown;
        for (std::size_t index = 0; index < names.size(); ++index) {
            builder.node(names[index], "<i>",
                         index == 0 ? std::vector<std::string>() : std::vector{names[index - 1] + ":0"});
            shown += names[index].empty() ? "(unnamed <i>)" : printable(names[index]);
        }
        const Model model = builder.build();
        const QString path = m_scratch.save(model);
        QCOMPARE(titlesInExport(path), shown);

        QCOMPARE(runPassLens({"export", path, "-o", m_scratch.path("names.dot")}).status, 0);
        QCOMPARE(edgesOf(openDocument(m_scratch.path("names.dot"))->model), edgesOf(model));

        const auto run = jsonOf({"run", path, "--pass", "SwapSpacePass", "--option", "ge.swapSpaceNodes=two\nlines:0"});
        QCOMPARE(run["net"]["edges_removed"][0].get<std::string>(), "end\\:0->two\nlines:0");
    }

    void drawsChineseNamesInsideTheirBox()
    {
        const auto picture = [this](const char* name) {
            runPassLens(
                {"export", m_scratch.save(GraphBuilder().node(name, "Conv").build()), "-o", m_scratch.path("box.png")});
            return QImage(m_scratch.path("box.png"));
        };
        const QImage first = picture("卷积卷积卷积卷积卷积_1");
        const QImage second = picture("池化池化池化池化池化_1");
        QVERIFY(first != second); // missing glyphs would all look the same
        const QRect outside(0, 0, 2 * 28, first.height());
        QCOMPARE(first.copy(outside), second.copy(outside));
    }

    void drawsOddStructures()
    {
        GraphBuilder builder;
        builder.node("a", "Add", {"b", "a"})
            .node("b", "Mul", {"a", "a", "^a"})
            .node("twin", "Relu")
            .node("twin", "Relu");
        const QString path = m_scratch.save(builder.build());
        QCOMPARE(titlesInExport(path).size(), 4);
        QVERIFY(runPassLens({"run", path, "--pass", "SwapSpacePass", "--option", "ge.swapSpaceNodes=b:0"})
                    .out.contains("cycle: "));
        QCOMPARE(titlesInExport(m_scratch.write("empty.txt", "graph {}")).size(), 0);
    }

    void copesWithALongChainAndRefusesItsPng()
    {
        QByteArray text = "graph { op { name: \"0\" }";
        for (int index = 1; index < 100'000; ++index) {
            text += QString("op { name: \"%1\" input: \"%2:0\" }\n").arg(index).arg(index - 1).toLatin1();
        }
        const QString path = m_scratch.write("chain.txt", text + "}");
        QCOMPARE(runPassLens({"export", path, "-o", m_scratch.path("chain.svg"), "--pass", "SwapSpacePass", "--option",
                              "ge.swapSpaceNodes=5:0"})
                     .status,
                 0);
        QCOMPARE(contentsOf(m_scratch.path("chain.svg")).count("<title>"), 100'002);

        const Outcome png = runPassLens({"export", path, "-o", m_scratch.path("chain.png")});
        QCOMPARE(png.status, 2);
        QVERIFY(png.err.contains("Export SVG or PDF instead"));
        QVERIFY(!m_scratch.files().contains("chain.png"));
    }

    void doesNotBuryAHubUnderEdges()
    {
        GraphBuilder builder;
        builder.node("shared", "Const");
        std::vector<std::string> users;
        for (int index = 0; index < 2000; ++index) {
            builder.node(users.emplace_back('u' + std::to_string(index)), "Relu", {"shared"});
        }
        QCOMPARE(titlesInExport(m_scratch.save(builder.node("sum", "AddN", users).build())).size(), 2002);
        const QStringList texts = textsInXml(contentsOf(m_scratch.path("picture.svg")), "text");
        QVERIFY(texts.contains("to 2000 nodes") && texts.contains("from 2000 nodes"));
    }

    void neverCountsASymbolicBatchAsNoBytes()
    {
        const QString path = m_scratch.write(
            "symbolic.onnx",
            bytesOf(onnxMessage(onnxSyntax(13, "(float[n, 256] x) => (float[n, 256] y) { a = Relu(x) y = Relu(a) }"))));
        const auto memoryWith = [&](const QString& dimensions) {
            return jsonOf({"memory", path, "--option", "passlens.dimensions=" + dimensions});
        };
        QCOMPARE(memoryWith("")["unknown_tensors"].get<int>(), 3);
        QCOMPARE(memoryWith("n=4")["unknown_tensors"].get<int>(), 0);
        QCOMPARE(memoryWith("n=4")["peak_bytes"].get<int>(), 3 * (4096 + 512));
    }

    void stopsReadingWhenCancelled()
    {
        std::stop_source source;
        const JobControl control{source.get_token(), [&](double) { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, openDocument(m_scratch.save(trainingStep(12)), control));
    }

    void refusesANodeWithTooManyPorts()
    {
        QVERIFY(m_scratch.errorFor("graph { op { " + QByteArray("output_desc {} ").repeated(200'001) + "} }")
                    .contains("more than 200000 inputs or outputs"));
    }

    void previewsAndSavesAHugeString()
    {
        const QByteArray huge(300'000'000, 'w');
        const auto document = m_scratch.open("graph { op { attr { key: \"s\" value { s: \"" + huge + "\" } } } }");
        const Value& value = *document->model.op(0).attributes.find("s");
        QVERIFY(value.get<LongText>() && describeValue(value).endsWith("www…"));
        QVERIFY(contentsOf(m_scratch.save(document->model)).count('w') == huge.size());
    }

    void leavesNothingOnAFullDisk()
    {
        for (const QString name : {"full.svg", "full.png", "full.pdf", "full.dot"}) {
            const Outcome outcome =
                runPassLens({"export", m_scratch.save(skipChain().build()), "-o", m_scratch.path(name)}, [] {
                    const rlimit tiny{100, 100};
                    setrlimit(RLIMIT_FSIZE, &tiny);
                });
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.err.contains(name + ": cannot be written: File too large"));
            QVERIFY(m_scratch.files().filter(name).isEmpty());
        }
    }

private:
    QStringList titlesInExport(const QString& path)
    {
        const Outcome outcome = runPassLens({"export", path, "-o", m_scratch.path("picture.svg")});
        return outcome.status == 0 ? textsInXml(contentsOf(m_scratch.path("picture.svg")), "title")
                                   : QStringList{outcome.err};
    }

    Scratch m_scratch;
};

PASSLENS_TEST(OddInputsTest)
#include "odd_inputs_test.moc"
