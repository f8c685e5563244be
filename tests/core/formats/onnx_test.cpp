#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/graph/tensor_elements.h"
#include "core/passes/registry.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/onnx_files.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class OnnxTest : public QObject {
    Q_OBJECT

private slots:
    void readsAllThreeEncodingsAlike()
    {
        const onnx::ModelProto message = onnxMessage(m_controlFlow);
        const Model model = m_scratch.open(m_controlFlow)->model;
        QVERIFY(m_scratch.open(bytesOf(message))->model == model);
        QVERIFY(m_scratch.open(textOf(message))->model == model);
        QCOMPARE(model.graphCount(), 5);
        QCOMPARE(countElements(model).nodes, 8);
    }

    void showsOuterValuesAsInputs()
    {
        const Model model = m_scratch.open(m_controlFlow)->model;
        QCOMPARE(namesIn(model, model.directNodes(rootGraph)), "x flag rounds bias doubled chosen y NetOutput_3");
        QVERIFY(edgesOf(model).contains("bias:0->chosen:4"));
        const NodeId inner = model.edge(model.edgesInto({nodeNamed(model, "next"), 1}).front()).from.node;
        QCOMPARE(model.op(inner).type, "Data");
        QCOMPARE(describeTensor(*model.op(inner).output(0).desc), "float 6, 24 B");
        QCOMPARE(describeTensor(*model.op(nodeNamed(model, "y")).output(0).desc), "float ?×6");
    }

    void keepsNodesDistinctAndPortsNumbered()
    {
        onnx::ModelProto message = onnxMessage(
            onnxSyntax(13, "(float[2] x, float max) => (float[2] c) { a = Relu(x) b = Relu(a) c = Clip(b, x, max) }"));
        onnx::GraphProto& graph = *message.mutable_graph();
        graph.mutable_node(0)->set_name("x");
        graph.mutable_node(1)->set_name("x");
        graph.mutable_node(1)->add_output("");
        graph.mutable_node(2)->set_input(1, "");
        const auto document = m_scratch.open(bytesOf(message));
        QCOMPARE(edgesOf(document->model),
                 QStringList({"c:0->NetOutput:0", "max:0->c:2", "x:0->x_1:0", "x_1:0->x_2:0", "x_2:0->c:0"}));
        QVERIFY(document->findings.empty());
    }

    void namesAnEdgeFromNowhere()
    {
        const auto document = m_scratch.open(onnxSyntax(13, "(float[2] x) => (float[2] y) { y = Add(x, ghost) }"));
        QVERIFY(document->findings.at(0).text.contains("\"ghost\" to y"));
        QCOMPARE(countElements(document->model).dataEdges, 2);
    }

    void leavesWeightsWhereTheyAre()
    {
        onnx::ModelProto message =
            onnxMessage(onnxSyntax(13, "() => (float[] y) <float[1] a = {0.0}, float[1] b = {0.0}> { y = Add(a, b) }"));
        onnx::TensorProto& inlined = *message.mutable_graph()->mutable_initializer(0);
        while (inlined.float_data_size() < 5000) {
            inlined.add_float_data(1.5F);
        }
        inlined.set_dims(0, 5000);
        onnx::TensorProto& external = *message.mutable_graph()->mutable_initializer(1);
        external.clear_float_data();
        external.add_external_data()->set_key("location");
        external.mutable_external_data(0)->set_value("missing.bin");

        const auto document = m_scratch.open(bytesOf(message));
        const Tensor& weight = *document->model.op(0).attributes.get<Tensor>("value");
        QVERIFY(describeElements(weight).startsWith("0, 1.5, 1.5"));
        QCOMPARE(document->model.op(1).output(0).desc->attributes.text("location"), "missing.bin");
        QVERIFY(QFile::resize(document->path, 10));
        QVERIFY(describeElements(weight).contains("has changed"));
    }

    void takesGePassesAndSavesAsGeProto()
    {
        const Model model = m_scratch.open(m_controlFlow)->model;
        const auto trace = runPipeline(model, {{"SwapSpacePass"}, {{"ge.swapSpaceNodes", "y:0"}}});
        QVERIFY(trace->succeeded());
        QCOMPARE(trace->start.nodeLimit(), model.nodeLimit() + 2);

        const Model saved = openDocument(m_scratch.save(model))->model;
        QCOMPARE(edgesOf(saved), edgesOf(model));
        QCOMPARE(describeTensor(*saved.op(nodeNamed(saved, "doubled")).output(0).desc), "float batch×6");
    }

    void refusesACutOffFile()
    {
        const QByteArray bytes = bytesOf(onnxMessage(m_controlFlow));
        QVERIFY(m_scratch.errorFor(bytes.left(100)).contains(QRegularExpression("^input: byte \\d+: .*cut off")));
        QVERIFY(m_scratch.errorFor(m_controlFlow.left(200)).contains("line"));
    }

    void refusesTypesThatAreNestedTooDeep()
    {
        QVERIFY(m_scratch.errorFor(onnxSyntax(13, "( # 5\" wide\n" + QByteArray("seq(").repeated(500'000)))
                    .contains("limit"));
    }

private:
    Scratch m_scratch;
    QByteArray m_controlFlow = contentsOf(dataPath("control_flow.onnxtxt"));
};

PASSLENS_TEST(OnnxTest)
#include "onnx_test.moc"
