#include "cli/run_report.h"
#include "core/analysis/memory/memory_estimate.h"
#include "core/passes/registry.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

using namespace passlens;
using namespace passlens::test;

namespace {

Value valueFrom(const Json& json)
{
    if (json.is_object()) {
        const auto elements = json["data"].get<std::vector<std::int32_t>>();
        const auto desc = std::make_shared<const TensorDesc>(TensorDesc{"DT_INT32", json["shape"].get<Shape>(), "ND"});
        return {Tensor{desc, Blob(std::string(reinterpret_cast<const char*>(elements.data()), 4 * elements.size()))}};
    }
    if (json.is_array()) {
        return integerList(json.get<std::vector<std::int64_t>>());
    }
    return json.is_boolean()  ? Value{json.get<bool>()}
           : json.is_string() ? Value{json.get<std::string>()}
                              : Value{json.get<std::int64_t>()};
}

Model modelFrom(const Json& graphs)
{
    GraphBuilder builder(graphs[0]["name"]);
    for (const Json& graph : graphs) {
        if (&graph != &graphs[0]) {
            builder.graph(graph["name"]);
        }
        for (const auto& [key, value] : graph.value("attrs", Json::object_t())) {
            builder.header().attributes.set(key, valueFrom(value));
        }
        for (const Json& node : graph["nodes"]) {
            auto inputs = node["inputs"].get<std::vector<std::string>>();
            for (const Json& source : node["control_inputs"]) {
                inputs.push_back('^' + source.get<std::string>());
            }
            builder.node(node["name"], node["type"], inputs).outputs(node["outputs"]).calls(node["subgraphs"]);
            for (const auto& [key, value] : node["attrs"].get<Json::object_t>()) {
                builder.attribute(key, valueFrom(value));
            }
        }
    }
    return builder.build();
}

/// The cases fix no order in their lists.
Json sorted(Json json)
{
    if (json.is_structured()) {
        for (Json& item : json) {
            item = sorted(item);
        }
    }
    if (json.is_array()) {
        std::ranges::sort(json.get_ref<Json::array_t&>());
    }
    return json;
}

/// As the canvas shows them. A node without a group or a number is a cluster by itself.
Json clustersAt(const Cursor& cursor)
{
    std::map<std::string, Json> clusters;
    for (const NodeId node : cursor.model().directNodes(rootGraph)) {
        const Operator& op = cursor.model().op(node);
        Json& cluster = clusters[op.group.contains(' ') || op.group == "input" ? op.group : "node " + op.name];
        cluster["kind"] = op.group.empty() ? QString::fromStdString(op.type).toLower().toStdString()
                                           : op.group.substr(0, op.group.find(' '));
        cluster["nodes"].push_back(op.name);
    }
    Json list = Json::array();
    for (const auto& [name, cluster] : clusters) {
        list.push_back(cluster);
    }
    return list;
}

QString textOf(const char* key, const Json& object)
{
    return QString::fromStdString(key + (": " + sorted(object.value(key, Json())).dump()));
}

} // namespace

class GeCasesTest : public QObject {
    Q_OBJECT

private slots:
    void lowersThePeakByTheWorkedValues()
    {
        QStringList found;
        for (const Json& given : Json::parse(contentsOf(dataPath("ge_pass_cases.json")).toStdString())) {
            if (given["name"] == "swap_one_tensor" || given["name"] == "swap_two_tensors") {
                const Model model = modelFrom(given["graphs"]);
                const auto options = given["options"].get<OptionOverrides>();
                const auto trace = runPipeline(model, {{"SwapSpacePass"}, options});
                const MemoryProfile before = estimateMemory(trace, 0, {model, options})->profile;
                const MemoryProfile after = estimateMemory(trace, trace->stepCount(), {model, options})->profile;
                constexpr std::int64_t inputAndOutput = 2 * 6656;
                found += QString("%1 %2 %3")
                             .arg(before.peakBytes() - inputAndOutput)
                             .arg(after.peakBytes() - inputAndOutput)
                             .arg(after.hostPeakBytes());
            }
        }
        found.sort();
        QCOMPARE(found, QStringList({"19968 13312 6656", "26624 19968 13312"}));
    }

    void givesTheExpectedResult_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const Json& one : Json::parse(contentsOf(dataPath("ge_pass_cases.json")).toStdString())) {
            QTest::newRow(one["name"].get<std::string>().c_str()) << QByteArray::fromStdString(one.dump());
        }
    }

    void givesTheExpectedResult()
    {
        QFETCH(const QByteArray, text);
        const Json given = Json::parse(text.toStdString());
        const Model model = modelFrom(given["graphs"]);
        const std::string pass = given["pass"];
        Cursor cursor(
            runPipeline(model, {{pass}, given["options"].get<OptionOverrides>()}, {},
                        given.contains("run_on") ? model.findGraph(given["run_on"].get<std::string>()) : rootGraph));
        const std::vector<Step>& steps = cursor.trace().steps;
        const auto firstRound = std::ranges::find(steps, "F5", &Step::rule); // the cases give the edits of one round
        cursor.seek(static_cast<int>(firstRound - steps.begin()));

        Json report = outcomeToJson(cursor, {});
        report.update(Json(report["net"]));
        report.update(Json(report["result"]));
        const Json& expected = given["expect"];
        for (const char* key : {"status", "error_rule", "nodes_added", "edges_added", "edges_removed", "attrs_set",
                                "renamed", "retyped", "acyclic", "changed"}) {
            if (expected.contains(key)) {
                QCOMPARE(textOf(key, report), textOf(key, expected));
            }
        }

        if (expected.contains("after_loop")) {
            QCOMPARE(textOf("clusters", {{"clusters", clustersAt(cursor)}}), textOf("clusters", given));
            QCOMPARE(firstRound->text.contains("new clusters"), expected["repartition"].get<bool>());
            for (const char* key : {"pass_runs", "forced", "clusters"}) {
                QCOMPARE(textOf(key, report), textOf(key, expected["after_loop"]));
            }
        }
        // A case that is named after a defect must raise its finding.
        if (const auto defect = QRegularExpression("_(Q\\d+)_").match(QTest::currentDataTag()); defect.hasMatch()) {
            QVERIFY(std::ranges::contains(cursor.trace().findings, defect.captured(1).toStdString(), &Finding::id));
        }
    }
};

PASSLENS_TEST(GeCasesTest)
#include "ge_cases_test.moc"
