#include "core/analysis/shapes/ge_rules.h"
#include "core/graph/describe.h"
#include "core/passes/input_shape.h"
#include "core/support/option_error.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/onnx_files.h"
#include "tests/support/test_main.h"

#include <onnx/defs/schema.h>

using namespace passlens;
using namespace passlens::test;

namespace {

QString shapeAfterBinding(Model model, const QString& inputShape)
{
    bindInputShapes(model, readInputShapes(model, inputShape.toStdString()), {});
    const TensorDescPtr& desc = model.op(nodeNamed(model, "y")).output(0).desc;
    return desc ? describeShape(*desc) : "?";
}

} // namespace

class ShapeInferenceTest : public QObject {
    Q_OBJECT

private slots:
    void infersOnnxShapes_data()
    {
        QTest::addColumn<QByteArray>("syntax");
        QTest::addColumn<QString>("inputShape");
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* name, int opset, const QByteArray& body, const char* inputShape,
                            const char* shape) {
            QTest::newRow(name) << onnxSyntax(opset, "(float[n, 4, 6] x) => " + body) << inputShape << shape;
        };
        const QByteArray heads = "(float[] y) <int64[1] zero = {0}, int64[2] rest = {-1, 3}> "
                                 "{ s = Shape(x) n = Gather(s, zero) t = Concat<axis = 0>(n, rest) y = Reshape(x, t) }";
        const QByteArray mean = "(float[] y) <int64[1] axes = {1}> { y = ReduceMean<keepdims = 0>(x, axes) }";
        const QByteArray pool = "(float[] y) { y = MaxPool<kernel_shape = [1], strides = [2], ceil_mode = 1>(x) }";
        row("symbolic", 13, "(float[] y) { y = Relu(x) }", "", "n×4×6");
        row("bound", 13, "(float[] y) { y = Relu(x) }", "x:8,4,6", "8×4×6");
        row("computed target", 13, heads, "x:2,4,6", "2×8×3");
        row("computed target, unbound", 13, heads, "", "?×?×3");
        row("axes moved to an input", 18, mean, "", "n×6");
        // These two stay unknown unless the installed ONNX has the opset.
        const int newest = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map().at("").second;
        row("new attribute", 18, "(float[] y) { y, z = Split<axis = 1, num_outputs = 2>(x) }", "",
            newest < 18 ? "?" : "n×2×6");
        row("silent change", 22, pool, "", newest < 22 ? "?" : "n×4×3");
        row("new operator", 20, "(float[] y) { y = Gelu(x) }", "", "n×4×6");
        row("future opset", 99, "(float[] y) { y = Relu(x) }", "", "?");
        row("the file's own shape", 99, "(float[n, 7] y) { y = Novel(x) }", "x:3,4,6", "3×7");
        row("contradicted", 13, "(float[n, 7] y) { y = Novel(x) }", "x:3,5,6", "?");
        row("fixed target", 13, "(float[1, 24] y) <int64[2] t = {1, 24}> { y = Reshape(x, t) }", "x:2,5,6", "?");
        row("zero stride", 13, "(float[] y) { y = MaxPool<kernel_shape = [1], strides = [0]>(x) }", "x:1,4,6", "?");
    }

    void infersOnnxShapes()
    {
        QFETCH(const QByteArray, syntax);
        QFETCH(const QString, inputShape);
        QTEST(shapeAfterBinding(m_scratch.open(syntax)->model, inputShape), "shape");
    }

    void propagatesThroughGeOperators_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("inputShape");
        QTest::addColumn<QString>("shape");
        QTest::newRow("unary") << "Relu"
                               << "x:8,3,16,16"
                               << "8×3×16×16";
        QTest::newRow("broadcast") << "Mul"
                                   << "x:8,3,16,16"
                                   << "8×3×16×16";
        QTest::newRow("batch") << "Pooling"
                               << "x:8,3,16,16"
                               << "8×3×16×16";
        QTest::newRow("image, no rule") << "Pooling"
                                        << "x:2,3,32,32"
                                        << "?";
        QTest::newRow("convolution") << "Conv2D"
                                     << "x:2,3,32,20"
                                     << "2×1×16×10";
        QTest::newRow("matrix") << "BatchMatMul"
                                << "x:5,3,7,1"
                                << "5×3×7×1";
        QTest::newRow("concat") << "ConcatD"
                                << "x:1,3,1,1"
                                << "1×6×1×1";
        QTest::newRow("reduce") << "ReduceSumD"
                                << "x:5,3,7,9"
                                << "5×9";
        QTest::newRow("unknown") << "Mystery"
                                 << "x:8,3,16,16"
                                 << "?";
    }

    void propagatesThroughGeOperators()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, inputShape);
        GraphBuilder builder;
        builder.node("x", "Data")
            .node("w", "Variable")
            .outputs(1, {1, 3, 1, 1})
            .node("y", type.toStdString(), {"x", "w"});
        builder.attribute("strides", integerList({1, 1, 2, 2})).attribute("pads", integerList({0, 0, 0, 0}));
        builder.attribute("concat_dim", {std::int64_t{1}}).attribute("axes", integerList({1, -2}));
        QTEST(shapeAfterBinding(builder.build(), inputShape), "shape");
    }

    void sizesADropOutMaskInWholeBlocks()
    {
        const auto maskFor = [](Integers masked) {
            TensorFact shape = TensorFact::ofShape({std::ssize(masked)});
            shape.integers = std::move(masked);
            return inferGeShape({{.type = "DropOutGenMask"}, {&shape, 1}});
        };
        QCOMPARE(maskFor({16, 8}), Shape{16});
        QCOMPARE(maskFor({43, 3}), Shape{32});
        QVERIFY(!maskFor({std::nullopt, 3}));
    }

    void offersTheCorrectedInputShape()
    {
        const Model model = skipChain().build();
        for (const char* slip : {"Data:4x3x16x16", "4,3,16,16", "data:[4,3,16,16]"}) {
            try {
                readInputShapes(model, slip);
                QFAIL(slip);
            } catch (const OptionError& error) {
                QCOMPARE(error.corrected.value_or(""), "Data:4,3,16,16");
            }
        }
    }

private:
    Scratch m_scratch;
};

PASSLENS_TEST(ShapeInferenceTest)
#include "shape_inference_test.moc"
