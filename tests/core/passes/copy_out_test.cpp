#include "cli/json_output.h"
#include "core/passes/registry.h"
#include "gui/session/samples.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/runs.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

namespace {

/// Operation i gets the op magic i.
QByteArray leafFor(const Json& given)
{
    std::map<std::string, std::size_t> magics;
    const auto magicsOf = [&](const Json& names) {
        Json list = Json::array();
        for (const Json& name : names) {
            list.push_back(magics.emplace(name, magics.size()).first->second);
        }
        return list;
    };
    Json leaf{{"graphtype", 3}, {"outcasts", magicsOf(given["outcasts"])}, {"operations", Json::array()}};
    for (const Json& op : given["ops"]) {
        leaf["operations"].push_back({{"opmagic", leaf["operations"].size()},
                                      {"opcode", op["opcode"]},
                                      {"ioperands", magicsOf(op["inputs"])},
                                      {"ooperands", magicsOf(op["outputs"])},
                                      {"op_attr", {{"IS_CUBE", given["cube"]}}}});
    }
    return Json{{"functions", {leaf}}}.dump().c_str();
}

} // namespace

class CopyOutTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheExpectedResult_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const Json& one : Json::parse(contentsOf(dataPath("copy_out_cases.json")).toStdString())) {
            QTest::newRow(one["name"].get<std::string>().c_str()) << QByteArray::fromStdString(one.dump());
        }
    }

    void givesTheExpectedResult()
    {
        QFETCH(const QByteArray, text);
        const Json given = Json::parse(text.toStdString());
        const auto trace = runPipeline(m_scratch.open(leafFor(given))->model,
                                       {{"CopyOutResolve"}, {{coalescingOption, given["coalescing"].dump()}}});
        Json result = toJson(trace->result)["leaves"][0];
        result.erase("name");
        result["status"] = trace->errorRule.empty() ? "ok" : "error";
        for (Json& entry : result["order"]) {
            const auto name = entry.get<std::string>();
            entry = name.starts_with("call") ? entry : given["ops"][std::stoi(name)]["name"];
        }
        QCOMPARE(QString::fromStdString(result.dump()), QString::fromStdString(given["expect"].dump()));
        for (NodeId node = 0; node < trace->start.nodeLimit(); ++node) {
            QVERIFY(trace->start.node(node).present ||
                    trace->start.op(node).type == (given["cube"] ? "AICPU_CALL_AIC" : "AICPU_CALL_AIV"));
        }
    }

    void reportsTheQuirksThatARunMeets()
    {
        const Model model = openDocument(sampleNamed("leaf").path())->model;
        const OptionOverrides four{{coalescingOption, "4"}};
        QCOMPARE(findingIds(*runPipeline(model, {{"CopyOutResolve"}})), "Q2 Q1");
        QCOMPARE(findingIds(*runPipeline(model, {{"CopyOutResolve"}, four})), "Q3 Q5");
        QCOMPARE(
            findingIds(*runPipeline(model, {{"StripSyncAndAlloc", "CopyOutResolve", "CopyOutResolve"}, four})).left(5),
            "Q5 Q7");

        const auto odd =
            m_scratch.open(R"({"functions": [{"graphtype": 3, "outcasts": [1, 2], "rawtensors": [{"rawmagic": 1}],
            "tensors": [{"magic": 2, "rawtensor": 1, "shape": [4]}, {"magic": 3, "rawtensor": 1, "shape": [4]}],
            "operations": [{"opmagic": 1, "opcode": "SHMEM_SET", "ooperands": [1]}, {"opmagic": 2, "opcode": "COPY_OUT"},
                           {"opmagic": 3, "opcode": "VIEW", "ooperands": [3]}, {"opmagic": 4, "opcode": "COPY_OUT", "ooperands": [2]}]}]})");
        QCOMPARE(findingIds(*runPipeline(odd->model, {{"CopyOutResolve"}, four})), "Q6 Q8 Q9 Q4");
    }

    void savesTheCallsAsJson()
    {
        const QString input = m_scratch.write("leaf.json", contentsOf(sampleNamed("leaf").path()));
        const QString output = m_scratch.path("after.json");
        QCOMPARE(runPassLens({"run", input, "--pass", "StripSyncAndAlloc", "CopyOutResolve", "--option",
                              "pass.copyout_resolve_coalescing=4", "-o", output})
                     .status,
                 0);
        const Model saved = openDocument(output)->model;
        QVERIFY(namesIn(saved, saved.directNodes(rootGraph))
                    .startsWith("10001 10004 10005 10006 10007 10008 10009 10018 10010"));
        QCOMPARE(*saved.op(nodeNamed(saved, "10020")).attributes.get<std::int64_t>("AICPU_CALL"), 65538);
        QVERIFY(edgesOf(saved).contains("10005:0->10018:0"));
    }

private:
    Scratch m_scratch;
};

PASSLENS_TEST(CopyOutTest)
#include "copy_out_test.moc"
