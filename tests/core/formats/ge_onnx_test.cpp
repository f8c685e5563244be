#include "core/graph/describe.h"
#include "core/graph/tensor_elements.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

class GeOnnxTest : public QObject {
    Q_OBJECT

private slots:
    void rebuildsDescriptionsAndTensors()
    {
        const Model model = m_scratch.open(m_text)->model;
        QCOMPARE(edgesOf(model), QStringList({"w:0->part_PartitionedCall_0:1", "w=>part_PartitionedCall_0"}));
        QCOMPARE(describeElements(*model.op(0).attributes.get<Tensor>("value")), "1, -2");
        const Operator& call = model.op(1);
        const TensorDesc& input = *call.input(1).desc;
        QCOMPARE(describeTensor(input), "float16 ?×3 ND");
        QCOMPARE(describeValue(*input.attributes.find("shape_range")), "[[1, 8], [3, 3]]");
        QCOMPARE(input.attributes.text("origin_format"), "NHWC");
        QCOMPARE(describeValue(*call.fields.find("is_input_const")), "[false, true]");
        QVERIFY(call.attributes.isTrue("_is_unknown_shape"));
        QCOMPARE(*call.attributes.get<std::int64_t>("zero"), 0);
    }

    void readsTheJsonFormOfManyPorts()
    {
        const Model model = m_scratch.open(m_text)->model;
        const TensorDesc& output = *model.op(1).output(20).desc;
        QCOMPARE(describeTensor(output), "int32 4×5 NC, 80 B");
        QVERIFY(output.fields.isTrue("reuse_input"));
        QCOMPARE(*output.attributes.get<std::int64_t>("placement"), 2);
        QVERIFY(m_scratch.errorFor(QByteArray(m_text).replace("[4,5]", "[4,")).contains("output_desc_20"));
    }

    void findsSubgraphsAndTheirCallers()
    {
        const Model model = m_scratch.open(m_text)->model;
        QCOMPARE(model.op(1).subgraphs, std::vector<std::string>{"part"});
        QCOMPARE(namesIn(model, model.directNodes(model.findGraph("part"))), "inner");
    }

    void refusesAnAbsurdPortCount()
    {
        QVERIFY(m_scratch.errorFor(QByteArray(m_text).replace("i: 21", "i: 2000000000")).contains("limit"));
    }

private:
    Scratch m_scratch;
    QByteArray m_text = contentsOf(dataPath("flattened.pbtxt"));
};

PASSLENS_TEST(GeOnnxTest)
#include "ge_onnx_test.moc"
