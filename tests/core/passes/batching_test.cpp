#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/passes/batch/gears.h"
#include "gui/session/samples.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/runs.h"
#include "tests/support/test_main.h"

using namespace passlens;
using namespace passlens::test;

namespace {

Model twoInputs()
{
    GraphBuilder builder;
    builder.node("x", "Data")
        .node("y", "Data")
        .node("w", "Const")
        .outputs(1, {1})
        .node("a", "Add", {"x", "y"})
        .node("m", "Mul", {"a", "w"});
    return builder.node("out", "NetOutput", {"y", "m"}).build();
}

QString shapeOf(const Model& model, const char* node)
{
    return describeShape(*model.op(nodeNamed(model, node)).output(0).desc);
}

} // namespace

class BatchingTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTheCaseAndItsBranches()
    {
        const Model built =
            modelAfter(twoInputs(), {{clonePassName},
                                     {{"input_shape", "y:-1,3,16,16;x:-1,3,16,16"}, {"dynamic_batch_size", "8,,1,"}}});
        const Model model = openDocument(m_scratch.save(built))->model;
        QCOMPARE(edgesOf(model).filter(QRegularExpression("^(?!.*_batch_)")).join(u' ').remove("ascend_mbatch_shape_"),
                 "case:0->out:1 case=>out const:0->mapindex:1 data:0->mapindex:0 mapindex:0->case:0 w:0->case:3 "
                 "x:0->case:1 x=>data y:0->case:2 y:0->out:0 y=>data");
        const Attributes& attributes = model.op(nodeNamed(model, "ascend_mbatch_shape_case")).attributes;
        QStringList values;
        for (const char* key :
             {"_batch_num", "_pred_value_0", "_pred_value_1", "mbatch_dynamic_type", "user_designate_shape_order"}) {
            values += describeValue(*attributes.find(key));
        }
        QCOMPARE(values.join(u' '), "2 [8] [1] 1 [y, x]");
        QCOMPARE(shapeOf(model, "x"), "8×3×16×16");
        QCOMPARE(shapeOf(model, "m_ascend_mbatch_batch_1"), "1×3×16×16");

        const Operator& weight = model.op(nodeNamed(model, "w_ascend_mbatch_batch_1"));
        QCOMPARE(weight.type, "Data");
        QCOMPARE(*weight.attributes.get<std::int64_t>(parentIndexAttribute), 3);
        QCOMPARE(edgesOf(model).filter("->out_ascend_mbatch_batch_0"),
                 QStringList{"m_ascend_mbatch_batch_0:0->out_ascend_mbatch_batch_0:0"});
    }

    void takesImageSizesAndDimensions()
    {
        const Model images = modelAfter(
            twoInputs(),
            {{clonePassName}, {{"input_shape", "x:2,3,-1,-1;y:2,3,-1,-1"}, {"dynamic_image_size", "8,9;20,30"}}});
        QCOMPARE(shapeOf(images, "a_ascend_mbatch_batch_1"), "2×3×20×30");
        const Model dimensions = modelAfter(
            twoInputs(), {{clonePassName}, {{"input_shape", "y:-1,3,1,1;x:1,3,-1,5"}, {"dynamic_dims", "4,7;6,2"}}});
        QCOMPARE(shapeOf(dimensions, "a_ascend_mbatch_batch_0"), "4×3×7×5");
    }

    void leavesNoShapeStale()
    {
        const Sample sample = sampleNamed("batching");
        const Model model = modelAfter(openDocument(sample.path())->model, sample.pipeline);
        QCOMPARE(shapeOf(model, "drop_ascend_mbatch_batch_2"), "8×16×32×32");
        QCOMPARE(shapeOf(model, "scores_ascend_mbatch_batch_1"), "4×10");
        QCOMPARE(shapeOf(model, "mask_ascend_mbatch_batch_1"), "8192");
        QVERIFY(edgesOf(model).contains("Batch_2_dynamic_const_2:0->mask_ascend_mbatch_batch_2:1"));

        const Model odd =
            GraphBuilder().node("x", "Data").node("y", "Mystery", {"x"}).node("out", "NetOutput", {"y"}).build();
        const Pipeline batching{{clonePassName}, {{"input_shape", "x:-1,3,16,16"}, {"dynamic_batch_size", "4,8"}}};
        QCOMPARE(shapeOf(modelAfter(odd, batching), "y_ascend_mbatch_batch_1"), "?");
    }

    void namesTheCauseAndTheCorrection_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        const char* batch = "dynamic_batch_size";
        QTest::newRow("spaces") << "x:-1,3,16,16" << batch << "1, 4"
                                << "C1 dynamic_batch_size 1,4";
        QTest::newRow("semicolons") << "x:-1,3,16,16" << batch << "1;4;8"
                                    << "C1 dynamic_batch_size 1,4,8";
        QTest::newRow("repeated") << "x:-1,3,16,16" << batch << "1,4,4"
                                  << "C2 dynamic_batch_size 1,4";
        QTest::newRow("one gear") << "x:-1,3,16,16" << batch << "4"
                                  << "C2 dynamic_batch_size ";
        QTest::newRow("unmarked") << "x:2,3,16,16" << batch << "1,4"
                                  << "C1 input_shape x:-1,3,16,16";
        QTest::newRow("not first") << "x:2,-1,16,16" << batch << "1,4"
                                   << "C1 input_shape ";
        QTest::newRow("ungrouped") << "x:2,3,-1,-1"
                                   << "dynamic_image_size"
                                   << "8,8,16,16"
                                   << "C2 dynamic_image_size 8,8;16,16";
        QTest::newRow("negative") << "x:-1,3,16,16"
                                  << "dynamic_dims"
                                  << "-2;4"
                                  << "C2 dynamic_dims ";
    }

    void namesTheCauseAndTheCorrection()
    {
        QFETCH(const QString, shape);
        QFETCH(const QString, key);
        QFETCH(const QString, value);
        const auto trace = runPipeline(
            twoInputs(),
            {{clonePassName}, {{"input_shape", shape.toStdString()}, {key.toStdString(), value.toStdString()}}});
        QVERIFY(trace->optionError && trace->edits.empty());
        QTEST(QString::fromStdString(trace->errorRule + ' ' + trace->optionError->key + ' ' +
                                     trace->optionError->corrected.value_or("")),
              "expected");
    }

    void quotesTheFlagsForAShell()
    {
        QCOMPARE(atcFlags({twoInputs(), {{"input_shape", "it's $x:-1"}, {"dynamic_dims", "1;2"}}}),
                 R"(--input_shape='it'\''s $x:-1' --dynamic_dims='1;2')");
    }

private:
    Scratch m_scratch;
};

PASSLENS_TEST(BatchingTest)
#include "batching_test.moc"
