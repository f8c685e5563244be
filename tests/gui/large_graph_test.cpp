#include "gui/panels/outline_panel.h"
#include "gui/session/appearance.h"
#include "gui/session/navigator.h"
#include "gui/window/scope_bar.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"
#include "tests/support/workloads.h"

#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

using namespace passlens;
using namespace passlens::test;

class LargeGraphTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void opensFoldedAndOpensGroupsInPlace()
    {
        m_ui->open(m_training);
        QCOMPARE(boxCount(), 9);
        const QPoint place = m_ui->placeOfNode(firstNorm);
        m_ui->doubleClick(place);
        QCOMPARE(boxCount(), 11);
        QVERIFY((m_ui->placeOfNode(firstNorm) - place).manhattanLength() <= 2);

        auto& outline = m_ui->find<OutlinePanel>();
        const QModelIndex layers = outline.model()->index(0, 0);
        QCOMPARE(layers.data().toString(), "model/layer_0 to layer_23");
        QVERIFY(outline.isExpanded(layers));
        outline.setCurrentIndex(layers);
        QTest::keyClick(&outline, Qt::Key_Left);
        m_ui->settle();
        QCOMPARE(boxCount(), 9);

        m_ui->click(m_ui->placeOfNode(firstNorm));
        m_ui->press(Qt::Key_Return);
        const int box = m_ui->session.scene()->visible().boxOf(nodeNamed(m_ui->session.model(), firstNorm));
        m_ui->click(onScreen(m_ui->session.scene()->captionAt(box)->rect));
        QCOMPARE(boxCount(), 9);
    }

    void findsIsolatesAndSwapsASavedActivation()
    {
        const std::string gradient = "gradients/model/layer_17/attention/Softmax_grad_0";
        m_ui->open(m_training);
        m_ui->press(Qt::Key_F, Qt::ControlModifier);
        m_ui->type("search", "layer_17/ type:SoftmaxGrad");
        QCOMPARE(m_ui->find<QLabel>("hitCount").text(), "1 of 1");
        QVERIFY(hasOwnBox(gradient));
        m_ui->press(Qt::Key_Escape);
        m_ui->press(Qt::Key_I);
        QCOMPARE(boxCount(), 10);

        m_ui->chooseFromMenu(m_ui->placeOfEdge("model/layer_17/attention/Softmax:0->" + gradient + ":1"),
                             {"Swap to Host"});
        m_ui->press(Qt::Key_End);
        QVERIFY(m_ui->session.scope().isIsolated &&
                hasOwnBox("model/layer_17/attention/Softmax_out_0_memcpy_async_memcpy_async"));

        m_ui->press(Qt::Key_W);
        m_ui->press(Qt::Key_Backspace, Qt::ShiftModifier);
        QCOMPARE(boxCount(), 9);
        m_ui->press(Qt::Key_E, Qt::ControlModifier);
        m_ui->answerFileDialog(m_scratch.path("folded.svg"));
        QCOMPARE(textsInXml(contentsOf(m_scratch.path("folded.svg")), "text").count("+1"), 2);
        m_ui->press(Qt::Key_Comma);
        m_ui->press(Qt::Key_Comma);
        QVERIFY(m_ui->session.scene()->visible().hasOwnBox(m_ui->session.cursor().currentStep()->nodes.at(0)));
    }

    void growsAnIsolatedPartAndGoesBack()
    {
        m_ui->open(m_scratch.save(skipChain().build()));
        m_ui->click(m_ui->placeOfNode("Node2"));
        m_ui->find<QSpinBox>("hops").setValue(1);
        m_ui->press(Qt::Key_U);
        QCOMPARE(boxCount(), 2);
        m_ui->click(onScreen(m_ui->session.scene()->rectOfBorder(0, false)));
        QVERIFY(hasOwnBox("Node0") && !hasOwnBox("Node3"));
        m_ui->press(Qt::Key_Left, Qt::AltModifier);
        m_ui->press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(boxCount(), 6);
        m_ui->click(m_ui->placeOfNode("Node0"), Qt::ControlModifier);
        m_ui->press(Qt::Key_B);
        QCOMPARE(boxCount(), 3);
    }

    void walksAlongEdgesInBothDirectionsOfFlow()
    {
        m_ui->open(m_scratch.save(skipChain().build()));
        m_ui->click(m_ui->placeOfNode("Node0"));
        QCOMPARE(after(Qt::Key_Down), "Node1");
        QCOMPARE(after(Qt::Key_Right), "Node3");
        QCOMPARE(after(Qt::Key_Left, Qt::AltModifier), "Node1");
        QCOMPARE(after(Qt::Key_Right, Qt::AltModifier), "Node3");
        m_ui->click(m_ui->placeOfEdge("Node0:0->Node3:1"));
        QCOMPARE(after(Qt::Key_Up), "Node0");
        m_ui->press(Qt::Key_R);
        QVERIFY(m_ui->placeOfNode("Node1").x() > m_ui->placeOfNode("Node0").x() + 50);
        QCOMPARE(after(Qt::Key_Right), "Node1");
        m_ui->click(m_ui->placeOfNode("Node0"));
        QCOMPARE(after(Qt::Key_Left), "Data");
    }

    void hidesConstantsAndControlEdges()
    {
        m_ui->open(m_scratch.save(skipChain().node("w", "Const").node("sum", "Add", {"w", "Node0", "^Node2"}).build()));
        const std::size_t lines = m_ui->session.scene()->layout().routes.size();
        m_ui->press(Qt::Key_C);
        m_ui->press(Qt::Key_E);
        QVERIFY(!hasOwnBox("w") && m_ui->find<ScopeBar>().isVisible());
        QCOMPARE(m_ui->session.scene()->layout().routes.size(), lines - 2);
        m_ui->type("search", "type:Const");
        QVERIFY(hasOwnBox("w"));
    }

    void coloursNearAndFar()
    {
        m_ui->open(m_scratch.save(skipChain().node("big", "Relu", {"Node3"}).outputs(1, {4096, 4096}).build()));
        const auto colourOf = [&](const char* name) {
            const QRectF rect = m_ui->session.scene()->rectOf(nodeNamed(m_ui->session.model(), name));
            const QImage view = m_ui->canvas().viewport()->grab().toImage();
            return view.pixelColor(onScreen(rect.adjusted(0, 0, -rect.width() + 14, 0)) * view.devicePixelRatio());
        };
        for (const double scale : {1.0, 0.3}) {
            m_ui->canvas().zoomBy(scale / m_ui->canvas().camera().scale);
            m_ui->session.appearance().colourBy(ColourBy::Kind);
            QVERIFY(colourOf("big") == colourOf("Node1") && colourOf("big") != Theme::current().background);
            m_ui->session.appearance().colourBy(ColourBy::Size);
            QVERIFY(colourOf("big") != colourOf("Node1"));
        }
    }

    void foldsAndFindsOnTheCommandLine()
    {
        const QString picture = m_scratch.path("out.svg");
        QCOMPARE(
            runPassLens({"export", "--fold", m_training, "--left-to-right", "--colour", "size", "-o", picture}).status,
            0);
        QVERIFY(textsInXml(contentsOf(picture), "text").contains("model/layer_0 to layer_23"));
        QVERIFY(textsInXml(contentsOf(picture), "text").contains("Tensor size"));
        QCOMPARE(runPassLens({"export", m_training, "--fold=stream", "-o", m_scratch.path("out.dot")}).status, 2);
        QCOMPARE(runPassLens({"find", m_training, "type:Softmax", "/layer_1[0-9]/"}).out.count('\n'), 10);
        QCOMPARE(runPassLens({"find", m_training, "size>big"}).status, 2);
    }

private:
    static constexpr const char* firstNorm = "model/layer_0/attention/norm/LayerNorm";

    int boxCount() const { return static_cast<int>(m_ui->session.scene()->layout().boxes.size()); }
    bool hasOwnBox(std::string_view name) const
    {
        return m_ui->session.scene()->visible().hasOwnBox(nodeNamed(m_ui->session.model(), name));
    }
    QPoint onScreen(const QRectF& rect) { return m_ui->canvas().camera().toViewport(rect.center()).toPoint(); }

    QString after(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        m_ui->press(key, modifiers);
        return namesIn(m_ui->session.model(), m_ui->session.selection().nodes());
    }

    Scratch m_scratch;
    QString m_training = m_scratch.save(trainingStep(24), "training.txt");
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(LargeGraphTest)

#include "large_graph_test.moc"
