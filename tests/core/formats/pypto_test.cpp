#include "core/graph/describe.h"
#include "core/graph/pypto_terms.h"
#include "core/graph/queries.h"
#include "core/graph/sorting.h"
#include "core/support/error.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

#include <nlohmann/json.hpp>

using namespace passlens;
using namespace passlens::test;

class PyPtoTest : public QObject {
    Q_OBJECT

private slots:
    void startsAtTheEntryAndFollowsHashesExactly()
    {
        const Model model = m_scratch.open(m_program)->model;
        QCOMPARE(model.graph(rootGraph).header.name, "root");
        QCOMPARE(model.op(0).subgraphs, std::vector<std::string>{"leaf"});
        QVERIFY(model.op(1).subgraphs.empty()); // its hash is one higher, and the same as a double
        QCOMPARE(model.op(0).attributes.text("calleehash"), "18446744073709551002");
        QCOMPARE(countElements(model).nodes, 5);
    }

    void keepsProgramOrderAndDescribesTensors()
    {
        const Model model = m_scratch.open(m_program)->model;
        const std::vector<NodeId> leaf = model.directNodes(1);
        QVERIFY(pypto::isLeaf(model.graph(1)));
        QCOMPARE(namesIn(model, leaf), "10002 10001 10000 tensor@1 tensor@3");
        const Operator& view = model.op(leaf[1]);
        QCOMPARE(describeTensor(*view.output(0).desc), "float16 16×16 NZ UB, 512 B");
        QCOMPARE(describeValue(*view.attributes.get<Record>("attr")->members.find("dynvalidshape")),
                 "[(n + -1) * f(x, 0)]");
    }

    void connectsEveryProducer()
    {
        const Model model = m_scratch.open(m_program)->model;
        QCOMPARE(edgesOf(model).filter("tensor@9"), QStringList({"10000:0->tensor@9:0", "10001:0->tensor@9:0"}));
        QVERIFY(sortLikeGe(model, {}).cycle.empty());
        QVERIFY_THROWS_EXCEPTION(Error, m_scratch.save(model));
    }

    void routesManyToManyThroughOneJunction()
    {
        nlohmann::json operations;
        for (int index = 0; index < 20; ++index) {
            operations.push_back(
                {{"opcode", "ADD"}, {"opmagic", index}, {index < 10 ? "ooperands" : "ioperands", {1}}});
        }
        const Counts counts = countElements(
            m_scratch.open(("{\"functions\": [{\"operations\": " + operations.dump() + "}]}").c_str())->model);
        QCOMPARE(counts.nodes, 20);
        QCOMPARE(counts.dataEdges, 20);
    }

    void readsTheOlderDialects_data()
    {
        QTest::addColumn<QByteArray>("function");
        QTest::newRow("early") << QByteArray(
            R"({"functype": 5, "incasts": [1], "rawtensors": [{"rawmagic": 2, "datatype": 7}],
            "tensors": [{"magic": 1, "rawtensor": 2, "shape": [2], "format": 0, "mem.type": {"asis": 1}}],
            "operations": [{"opcode": "EXP", "opmagic": 1, "ioperands": [1]}]})");
        QTest::newRow("simulator") << QByteArray(
            R"({"magicname": "f", "operations": [{"opcode": "EXP", "opmagic": 1, "ioperands":
            [{"magic": 1, "nodetype": "INCAST", "shape": [2], "memorytype": "MEM_L1", "rawtensor": {"datatype": "DT_FP32", "format": "ND"}}]}]})");
    }

    void readsTheOlderDialects()
    {
        QFETCH(const QByteArray, function);
        const Model model = m_scratch.open("{\"functions\": [" + function + "]}")->model;
        QCOMPARE(describeTensor(*model.op(0).input(0).desc), "float 2 ND L1, 8 B");
        QCOMPARE(model.op(1).type, "INCAST");
    }

    void findsTheLeavesBesideARoot()
    {
        const nlohmann::json functions = nlohmann::json::parse(m_program.toStdString())["functions"];
        const auto write = [&](const char* name, int index) {
            return m_scratch.write(name, ("{\"functions\": [" + functions[index].dump() + "]}").c_str());
        };
        write("After_034_Pass_f_2_LEAF_program_id_00_18446744073709551002.json", 0);
        m_scratch.write("After_034_Pass_f_2_LEAF_program_id_01_5.json", "{\"functions\": [");
        const auto document = openDocument(write("After_034_Pass_f_2_ROOT.json", 1));
        QCOMPARE(document->model.op(0).subgraphs, std::vector<std::string>{"leaf"});
        QCOMPARE(document->borrowedGraphs, 1);
        QVERIFY(document->findings.at(0).text.contains("01_5.json"));
    }

    void namesThePlaceAndCauseOfAFault()
    {
        QVERIFY(m_scratch.errorFor(m_program.left(300)).contains(QRegularExpression("^input:8:\\d+: .*cut off")));
        QVERIFY(m_scratch.errorFor("{\"traceEvents\": []}").contains("not a PyPTO graph"));
        QVERIFY(m_scratch.errorFor(QByteArray(m_program).replace("[1, 9]", "[1, true]"))
                    .startsWith("input: functions[1].operations[1]: "));
        QVERIFY(m_scratch.errorFor("{\"a\": " + QByteArray(100'000, '[')).contains("limit"));
    }

private:
    Scratch m_scratch;
    QByteArray m_program = contentsOf(dataPath("program.json"));
};

PASSLENS_TEST(PyPtoTest)
#include "pypto_test.moc"
