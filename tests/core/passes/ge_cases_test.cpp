#include "cli/run_report.h"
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
        std::for_each(json.begin(), json.end(), [](Json& item) { item = sorted(item); });
    }
    if (json.is_array()) {
        std::sort(json.begin(), json.end());
    }
    return json;
}

QString textOf(const char* key, const Json& object)
{
    return QString::fromStdString(key + (": " + sorted(object.value(key, Json())).dump()));
}

} // namespace

class GeCasesTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheExpectedResult_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const Json& one : Json::parse(contentsOf(dataPath("ge_pass_cases.json")).toStdString())) {
            QTest::newRow(one["name"].get<std::string>().c_str()) << QByteArray::fromStdString(one.dump());
        }
    }

    void givesTheExpectedResult()
    {
        QFETCH(QByteArray, text);
        const Json given = Json::parse(text.toStdString());
        const Model model = modelFrom(given["graphs"]);
        const std::string pass = given["pass"];
        Cursor cursor(runPipeline(model, {{pass}, given["options"].get<OptionOverrides>()}));
        cursor.seek(cursor.trace().stepCount());

        Json report = runToJson(cursor, {});
        report.update(Json(report["net"]));
        report.update(Json(report["result"]));
        const Json& expected = given["expect"];
        for (const char* key : {"status", "error_rule", "nodes_added", "edges_added", "edges_removed", "attrs_set",
                                "renamed", "retyped", "acyclic"}) {
            if (expected.contains(key)) {
                QCOMPARE(textOf(key, report), textOf(key, expected));
            }
        }

        // A case that is named after a defect must raise its finding.
        if (const auto defect = QRegularExpression("_(Q\\d+)_").match(QTest::currentDataTag()); defect.hasMatch()) {
            QVERIFY(std::ranges::count(cursor.trace().findings, defect.captured(1).toStdString(), &Finding::id) > 0);
        }
    }
};

PASSLENS_TEST(GeCasesTest)
#include "ge_cases_test.moc"
