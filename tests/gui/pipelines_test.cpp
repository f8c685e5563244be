#include "core/graph/describe.h"
#include "gui/panels/option_message.h"
#include "gui/panels/program_panel.h"
#include "gui/panels/state_panel.h"
#include "gui/session/samples.h"
#include "gui/widgets/rule_viewer.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/onnx_files.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

using namespace passlens;
using namespace passlens::test;

class PipelinesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void batchesByMouseAloneAndShowsTheBranches()
    {
        m_ui->open(m_scratch.write("net.onnx", onnxSyntax(13, "(float[1, 6] x) => (float[1, 6] y) { y = Relu(x) }")));
        m_ui->chooseFromMenu(m_ui->placeOfNode("x"), {"Batch"});
        m_ui->clickButton("batch");
        m_ui->clickButton("copyAtcFlags");
        QCOMPARE(QApplication::clipboard()->text(), "--input_shape='x:-1,6' --dynamic_batch_size='1,4,8'");

        m_ui->press(Qt::Key_End);
        m_ui->canvas().fit();
        m_ui->chooseFromMenu(m_ui->placeOfNode("ascend_mbatch_shape_case"), {"Show Branches Side by Side"});
        const QPoint second = m_ui->placeOfNode("y_ascend_mbatch_batch_1");
        QCOMPARE(m_ui->placeOfNode("y_ascend_mbatch_batch_2").y(), second.y());
        m_ui->click(second);
        QVERIFY(m_ui->inspectorRows().contains("0 y=float 4×6, 96 B") &&
                m_ui->inspectorRows().contains("+ _batch_label=Batch_1"));

        m_ui->press(Qt::Key_Home);
        QCOMPARE(m_ui->session.scope().graph, rootGraph);
        m_ui->clickButton("showBranches");
        QCOMPARE(m_ui->session.scope().beside.size(), 2U);
    }

    void offersTheCorrectedValueBesideTheField()
    {
        openSample("batching");
        m_ui->type("dynamic_batch_size", "2;16");
        auto& message = m_ui->find<OptionMessage>("dynamic_batch_size message");
        QVERIFY(message.isVisible() && message.findChild<QLabel*>()->text().contains("digits and commas"));
        QTest::mouseClick(message.findChild<QPushButton*>(), Qt::LeftButton);
        m_ui->settle();
        QCOMPARE(m_ui->find<QLineEdit>("dynamic_batch_size").text(), "2,16");
        QVERIFY(!message.isVisible() && m_ui->session.trace().succeeded());
    }

    void marksANodeAsUnknownAndShowsTheClusters()
    {
        openSample("chain");
        m_ui->chooseFromMenu(m_ui->placeOfNode("Node3"), {"Mark as Unknown"});
        QCOMPARE(m_ui->find<QComboBox>("pipeline").currentText(), "Dynamic partitioning");
        QVERIFY(groupOf("Node1").starts_with("unknown"));
        const QPoint place = m_ui->placeOfNode("Node1");
        m_ui->type(smallClusterOption, "3");
        QVERIFY(groupOf("Node1").starts_with("known"));
        QCOMPARE(m_ui->placeOfNode("Node1"), place);
        QCOMPARE(m_ui->find<StatePanel>().findItems("3 nodes", Qt::MatchRecursive, 1).size(), 1);
    }

    void goesFromTheStateToItsNodeByKeyboard()
    {
        openSample("chain");
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        auto& state = m_ui->find<StatePanel>();
        const auto tensors = [&] { return state.findItems("Tensors", Qt::MatchExactly); };
        for (int position = 1; tensors().isEmpty() && position <= m_ui->session.trace().stepCount(); ++position) {
            m_ui->session.seek(position);
        }
        QCOMPARE(tensors().size(), 1);
        state.setCurrentItem(tensors().front()->child(0));
        QTest::keyClick(&state, Qt::Key_Return);
        QCOMPARE(namesIn(m_ui->session.model(), m_ui->session.selection().nodes()), "Node0");
    }

    void lowersAndFreesWithBreakpoints()
    {
        openSample("chain");
        m_ui->chooseInBox("pipeline", "Launch and free");
        m_ui->chooseInBox("breakpointKind", "Rule");
        m_ui->chooseInBox("breakpointValue", "L8");
        QTest::keyClick(m_ui->find<QComboBox>("breakpointValue").lineEdit(), Qt::Key_Return);
        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_F5);
        m_ui->press(Qt::Key_F5);
        m_ui->press(Qt::Key_F5, Qt::ShiftModifier);
        const int retyped = m_ui->session.cursor().position();
        QVERIFY(m_ui->stepSentence().contains("becomes a FreeMemoryHoldAddr"));
        const NodeId free = m_ui->session.cursor().currentStep()->nodes.front();

        m_ui->press(Qt::Key_F10);
        QCOMPARE(m_ui->session.cursor().position(), m_ui->session.trace().stepCount() - 1);
        m_ui->session.reveal({free});
        m_ui->settle();
        m_ui->chooseFromMenu(m_ui->placeOfNode(m_ui->session.model().op(free).name), {"Which Step Made This?"});
        QCOMPARE(m_ui->session.cursor().position(), retyped);
    }

    void showsTheLeafInProgramOrderAndRunsAgainAtOnce()
    {
        openSample("leaf");
        const auto events = [this] {
            const QAbstractItemModel& rows = *m_ui->find<ProgramPanel>().model();
            QStringList texts;
            for (int row = 0; row < rows.rowCount(); ++row) {
                texts += rows.index(row, 3).data().toString().split(", ");
            }
            return texts.filter(QRegularExpression("kept|coalesced|dropped")).join(", ");
        };
        QVERIFY(m_ui->find<ProgramPanel>().isVisible());
        QCOMPARE(events(), "call #0 kept, call #1 coalesced, call #2 kept, call #3 dropped");
        QTest::keyClick(&m_ui->find<QSpinBox>(coalescingOption), Qt::Key_Down);
        m_ui->settle();
        QCOMPARE(events(), "call #0 kept, call #1 kept, call #2 kept, call #3 dropped");
    }

    void saysWhyAPipelineDoesNotApplyAndOrdersPassesFreely()
    {
        openSample("stacks");
        m_ui->clickButton("editPasses");
        auto* passes = m_ui->find<QToolButton>("down").parent()->findChild<QListWidget*>();
        QTest::mouseClick(passes->viewport(), Qt::LeftButton, {}, passes->visualItemRect(passes->item(0)).center());
        m_ui->clickButton("down");
        QCOMPARE(m_ui->session.trace().passes.front().name, partitionerPassName);
        QCOMPARE(m_ui->find<QComboBox>("pipeline").currentText(), "Your own order");
        m_ui->chooseInBox("pipeline", "Copy-out resolve (does not apply)");
        QVERIFY(m_ui->find<QLabel>("obstacle").text().contains("PyPTO"));
    }

    void everyRuleOfEverySampleOpensItsText()
    {
        for (const Sample& sample : samples()) {
            openSample(sample.name);
            const Trace& trace = m_ui->session.trace();
            QVERIFY(trace.succeeded());
            for (int position = 1; position <= trace.stepCount(); ++position) {
                m_ui->session.seek(position);
                const Step& step = trace.steps[position - 1];
                QVERIFY2(!pageOfRule(trace.passOf(step).name, step.rule).isEmpty(), step.rule.c_str());
                m_ui->canvas().grab();
            }
            for (const Finding& finding : trace.findings) {
                QVERIFY2(!pageOfRule(trace.passOf(trace.steps[finding.step]).name, finding.id).isEmpty(),
                         finding.id.c_str());
            }
        }
        m_ui->settle();
        QTest::mouseClick(&m_ui->find<QLabel>("stepRule"), Qt::LeftButton, {}, {8, 8});
        QVERIFY(m_ui->find<QTextBrowser>().extraSelections().at(0).cursor.selectedText().startsWith("C12 "));
    }

    void exportsTheRun()
    {
        openSample("batching");
        const int pictures = m_ui->session.trace().stepCount() + 1;
        for (const char* name : {"run.html", "run.svg"}) {
            m_ui->press(Qt::Key_R, Qt::ControlModifier | Qt::AltModifier);
            m_ui->answerFileDialog(m_scratch.path(name));
        }
        QCOMPARE(m_scratch.files().filter("run-").size(), pictures);
        QVERIFY(textsInXml(contentsOf(m_scratch.path("run-004.svg")), "text").contains("MapIndex"));

        const QString page = contentsOf(m_scratch.path("run.html"));
        const QJsonDocument run =
            QJsonDocument::fromJson(page.section("application/json\">", 1).section("</script>", 0, 0).toUtf8());
        QCOMPARE(run["frames"].toArray().size(), pictures);
        QByteArrayList lines;
        for (const auto& number : run["frames"][4]["lines"].toArray()) {
            lines += run["lines"][number.toInt()].toString().toUtf8();
        }
        QCOMPARE(lines.join('\n'), contentsOf(m_scratch.path("run-004.svg")));
    }

private:
    void openSample(const QString& name)
    {
        m_ui->session.open(sampleNamed(name).path(), sampleNamed(name).pipeline);
        m_ui->settle();
    }

    std::string groupOf(const char* node) const
    {
        return m_ui->session.model().op(nodeNamed(m_ui->session.model(), node)).group;
    }

    Scratch m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(PipelinesTest)
#include "pipelines_test.moc"
