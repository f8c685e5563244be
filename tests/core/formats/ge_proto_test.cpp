#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/graph/tensor_elements.h"
#include "core/support/error.h"
#include "core/trace/cursor.h"
#include "tests/support/files.h"
#include "tests/support/random_graph.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

using namespace passlens;
using namespace passlens::test;

namespace {

/// Each node with its consumers, in their order.
QStringList consumerOrder(const Model& model)
{
    QStringList lines;
    for (const NodeId node : allNodes(model)) {
        for (const EdgeId edge : model.node(node).out) {
            lines += describeEdge(model, model.edge(edge));
        }
    }
    return lines;
}

QByteArray constantWith(const QByteArray& data)
{
    return R"(graph { op { name: "w" attr { key: "value" value { t { desc { dtype: DT_UINT8 } data: ")" + data +
           "\" } } } } }";
}

} // namespace

class GeProtoTest : public QObject {
    Q_OBJECT

private slots:
    void readsPortsEdgesAndValues()
    {
        const Model model = m_scratch.open(m_clean)->model;
        QCOMPARE(model.graphCount(), 2);
        QCOMPARE(edgesOf(model), QStringList({"w:0->clip:2", "x:0->clip:0", "x=>clip", "x=>clip"}));
        QCOMPARE(describeTensor(*model.op(0).output(0).desc), "float16 ?×3 ND");
        QCOMPARE(describeElements(*model.op(1).attributes.get<Tensor>("value")), "1, -2");
        QCOMPARE(model.op(2).attributes.get<Record>("options")->members.text("text"), "a # \"b\" }");
    }

    void writesWhatItRead() { QCOMPARE(contentsOf(m_scratch.save(m_scratch.open(m_clean)->model)), m_clean); }

    void ignoresHowTheFileWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("one line") << m_clean.simplified();
        QTest::newRow("comments") << "# it's a { note\n" + QByteArray(m_clean).replace("{\n", "{ # \"}\n");
    }

    void ignoresHowTheFileWasSaved()
    {
        QFETCH(const QByteArray, bytes);
        QVERIFY(m_scratch.open(bytes)->model == m_scratch.open(m_clean)->model);
    }

    void keepsConsumerOrderAfterAPass()
    {
        QVERIFY(holdsForRandomInputs(25, [this](std::mt19937& random, int size) {
            const Model model = randomGraph(random, size).build();
            Cursor cursor(runPipeline(model, randomSwaps(random, model)));
            cursor.seek(cursor.trace().stepCount());
            return consumerOrder(openDocument(m_scratch.save(cursor.model()))->model) == consumerOrder(cursor.model());
        }));
    }

    void reportsAndKeepsWhatANewerReleaseAdds()
    {
        QByteArray newer = m_clean;
        newer.replace("stream_id: 2", "stream_id: 2 novelty { depth: 3 }").replace("DT_FLOAT16", "DT_FLOAT2");
        const auto document = m_scratch.open(newer);
        QCOMPARE(document->findings.size(), 2U);
        QVERIFY(!document->model.op(0).output(0).desc->byteSize());
        const QByteArray saved = contentsOf(m_scratch.save(document->model)).simplified();
        QVERIFY(saved.contains("novelty { depth: 3 }"));
        QCOMPARE(saved.count("dtype: DT_FLOAT2"), 2);
    }

    void opensTheRestOfAGraphWithADanglingEdge()
    {
        const auto document = m_scratch.open(QByteArray(m_clean).replace("\"w:0\"", "\"gone:0\""));
        QCOMPARE(countElements(document->model).dataEdges, 1);
        QVERIFY(document->findings.at(0).text.contains("gone:0"));
        QVERIFY(contentsOf(m_scratch.save(document->model)).contains("input: \"gone:0\""));
    }

    void leavesOutAnEdgeFromAnAbsurdPort()
    {
        const auto document = m_scratch.open(R"(graph { op { name: "a" } op { name: "b" input: "a:2000000000" } })");
        QCOMPARE(countElements(document->model).dataEdges, 0);
        QVERIFY(document->findings.at(0).text.contains("a:2000000000"));
        QVERIFY(contentsOf(m_scratch.save(document->model)).contains("input: \"a:2000000000\""));
    }

    void leavesWeightsInTheFileAndSavesThem()
    {
        const QByteArray data = QByteArray(R"(\001\"a\\)").repeated(300'000);
        const auto document = m_scratch.open(constantWith(data));
        const Tensor& tensor = *document->model.op(0).attributes.get<Tensor>("value");
        QVERIFY(describeElements(tensor).startsWith("1, 34, 97, 92, 1"));
        QVERIFY(contentsOf(m_scratch.save(document->model)).contains(data));

        QVERIFY(QFile::resize(document->path, 100));
        QVERIFY(describeElements(tensor).contains("has changed"));
        QVERIFY_THROWS_EXCEPTION(Error, m_scratch.save(document->model, "stale.txt"));
        QVERIFY(!m_scratch.files().contains("stale.txt"));
    }

    void namesThePlaceAndCauseOfAFault_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "^input: byte 0: .*empty";
        QTest::newRow("PNG") << QByteArray("\x89PNG\r\n\x1a\n") << "^input: byte 0: .*PNG";
        QTest::newRow("cut off") << QByteArray("graph {\n  op {\n    name: \"a\"\n")
                                 << "^input:\\d+:\\d+: .*(ends|cut off)";
        QTest::newRow("open string") << QByteArray("graph {\n  name: \"a\n}\n") << "^input:2:9: .*string";
        QTest::newRow("wrong type") << QByteArray("graph {\n  op {\n    id: \"seven\"\n  }\n}\n")
                                    << "^input:3:5: .*integer";
        QTest::newRow("too deep") << "graph { op { " + QByteArray("attr { value { func { ").repeated(20'000)
                                  << "^input:1:\\d+: .*100";
    }

    void namesThePlaceAndCauseOfAFault()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const QString error = m_scratch.errorFor(bytes);
        QVERIFY2(error.contains(QRegularExpression(message)), qPrintable(error));
    }

    void neverOpensAFileCutOffInsideAGraph()
    {
        for (qsizetype length = m_clean.indexOf("graph"); length < m_clean.indexOf("\n}\n") + 2; ++length) {
            QVERIFY2(m_scratch.errorFor(m_clean.left(length)).startsWith("input:"), QByteArray::number(length));
        }
    }

private:
    Scratch m_scratch;
    QByteArray m_clean = contentsOf(dataPath("every_field.txt"));
};

PASSLENS_TEST(GeProtoTest)
#include "ge_proto_test.moc"
