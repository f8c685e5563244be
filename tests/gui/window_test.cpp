#include "gui/canvas/minimap.h"
#include "gui/panels/findings_panel.h"
#include "gui/panels/log_panel.h"
#include "gui/panels/steps_panel.h"
#include "gui/panels/swap_editor.h"
#include "gui/session/samples.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>

using namespace passlens;
using namespace passlens::test;

namespace {

constexpr const char* skipEdge = "Node0:0->Node3:1";
constexpr const char* copyOut = "Node0_out_0_memcpy_async";

/// A chain whose last node also reads the first, too far away for a line.
Model longSkip()
{
    GraphBuilder builder;
    builder.node("x", "Data").node("n0", "Relu", {"x"});
    for (int index = 1; index < 700; ++index) {
        builder.node('n' + std::to_string(index), "Relu", {'n' + std::to_string(index - 1)});
    }
    return builder.node("last", "Add", {"n699", "n0"}).build();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void opensPicksStepsAndExports()
    {
        m_ui->open(m_scratch.save(skipChain().build()));
        m_ui->chooseFromMenu(m_ui->placeOfEdge(skipEdge), {"Swap to Host"});
        QCOMPARE(swapField().text(), "Node3:1");
        const ScenePtr scene = m_ui->session.scene();
        const Model& model = m_ui->session.model();
        const QColor emptyPlace = colourInside(copyOut);

        for (int step = 0; step < 5; ++step) {
            QVERIFY(!model.node(nodeNamed(model, copyOut)).present);
            m_ui->press(Qt::Key_Period);
        }
        QVERIFY(m_ui->stepSentence().contains(copyOut));
        QVERIFY(colourInside(copyOut) != emptyPlace);
        QCOMPARE(exportedTitles(Qt::ControlModifier).count(copyOut), 1);

        m_ui->press(Qt::Key_Comma);
        QCOMPARE(colourInside(copyOut), emptyPlace);
        QCOMPARE(exportedTitles(Qt::ControlModifier).size(), 6);

        m_ui->press(Qt::Key_End);
        QCOMPARE(exportedTitles(Qt::ControlModifier).size(), 8);
        m_ui->click(m_ui->placeOfNode(copyOut));
        QVERIFY(m_ui->inspectorRows().contains("+ _rt_memcpy_kind=2"));
        QVERIFY(m_ui->session.scene() == scene); // nothing moved
    }

    void offersTheSamplesOnTheStartPage()
    {
        QTest::mouseClick(&m_ui->find<QAbstractButton>("training"), Qt::LeftButton);
        m_ui->settle();
        QVERIFY(m_ui->window.windowTitle().startsWith("training"));
        QVERIFY(m_ui->find<QLabel>("sortOrigin").text().contains("GraphOptions"));
        QVERIFY(m_ui->find<LogPanel>().toPlainText().contains("Laid out"));
    }

    void opensADroppedFile()
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(m_scratch.save(skipChain().build(), "dropped.txt"))});
        QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(QPointF(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&m_ui->window, &enter);
        QApplication::sendEvent(&m_ui->window, &drop);
        m_ui->settle();
        QVERIFY(m_ui->window.windowTitle().startsWith("dropped.txt"));
    }

    void keepsPicksListAndFieldInStep()
    {
        openChain();
        m_ui->chooseFromMenu(m_ui->placeOfNode("Node0"), {"Swap to Host", "Output 0, for Node3"});
        m_ui->chooseFromMenu(m_ui->placeOfNode("Node2"), {"Swap to Host", "Input 0"});
        QCOMPARE(swapField().text(), "Node3:1;Node2:0");
        QTest::mouseClick(m_ui->find<SwapEditor>().findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(QApplication::clipboard()->text(), "Node3:1;Node2:0");

        auto& list = *m_ui->find<SwapEditor>().findChild<QListView*>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
        list.setFocus();
        m_ui->press(Qt::Key_Delete);
        QCOMPARE(swapField().text(), "Node2:0");
        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(list.model()->rowCount(), 2);
        QCOMPARE(m_ui->session.model().nodeLimit(), 10);

        typeSwapList("Nobody:0");
        QCOMPARE(list.model()->rowCount(), 1);
        const QString finding = m_ui->find<FindingsPanel>().model()->index(0, 0).data().toString();
        QVERIFY(finding.contains("No node is named \"Nobody\""));
    }

    void marksAnEdgeWhileItIsPicked()
    {
        const auto showsMark = [this] {
            const QImage screen = m_ui->canvas().viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(screen.constBits()),
                                   screen.sizeInBytes() / sizeof(QRgb));
            return std::ranges::count(pixels, Theme::light().tint(Theme::light().hostMemory, 0.28).rgb()) > 200;
        };
        openChain();
        QVERIFY(!showsMark());
        typeSwapList("Node3:1");
        QTRY_VERIFY(showsMark());
        typeSwapList("Nobody:0");
        QTRY_VERIFY(!showsMark());
    }

    void stepsByListSliderFindingAndPlay()
    {
        openChain();
        auto& steps = m_ui->find<StepsPanel>();
        const QAbstractItemModelTester tester(steps.model());
        typeSwapList("Node2:0");
        const Cursor& cursor = m_ui->session.cursor();
        QTest::mouseClick(steps.viewport(), Qt::LeftButton, {},
                          steps.visualRect(m_ui->find<StepModel>().indexOfStep(3)).center());
        QCOMPARE(cursor.position(), 4);
        QTest::keyClick(&m_ui->find<QSlider>(), Qt::Key_Right);
        QCOMPARE(steps.currentIndex(), m_ui->find<StepModel>().indexOfStep(4));

        auto& findings = m_ui->find<FindingsPanel>();
        const QAbstractItemModelTester findingsTester(findings.model());
        QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                          findings.visualRect(findings.model()->index(0, 0)).center());
        QVERIFY(m_ui->stepSentence().contains("frees nothing"));

        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_BracketLeft);
        QCOMPARE(cursor.position(), 0);
        m_ui->press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(cursor.position() >= 2, 60'000);
    }

    void runsAgainInAnotherSortMode()
    {
        openChain();
        typeSwapList("Node3:1");
        QVERIFY(m_ui->find<QLabel>("sortOrigin").text().contains("assumed"));
        QTest::keyClick(&m_ui->find<QComboBox>("ge.topoSortingMode"), Qt::Key_Down);
        m_ui->settle();
        QVERIFY(m_ui->session.trace().steps[2].text.contains("BFS, because you set"));
    }

    void selectsByClickAndRubberBand()
    {
        openChain();
        const auto selected = [this] { return namesIn(m_ui->session.model(), m_ui->session.selection().nodes()); };
        m_ui->click(m_ui->placeOfNode("Node3"));
        QVERIFY(m_ui->inspectorRows().contains("1=float 2×3×16×16 NCHW, 6 KiB"));
        m_ui->click(m_ui->placeOfNode("Data"), Qt::ControlModifier);
        QCOMPARE(selected(), "Data Node3");
        m_ui->press(Qt::Key_Escape);
        m_ui->drag({2, m_ui->placeOfNode("Node1").y()}, m_ui->placeOfNode("Node2"), Qt::ShiftModifier);
        QCOMPARE(selected(), "Node1 Node2");
        QCOMPARE(exportedTitles(Qt::ControlModifier | Qt::AltModifier), QStringList({"Node1", "Node2"}));
    }

    void pansZoomsAtThePointerAndFits()
    {
        m_ui->open(m_scratch.save(longSkip()));
        const Canvas& canvas = m_ui->canvas();
        QVERIFY(canvas.camera().scale >= 0.9); // readable, not fitted
        const QPoint before = m_ui->placeOfNode("n3");
        m_ui->drag({20, 300}, {70, 260});
        const QPoint place = m_ui->placeOfNode("n3");
        QCOMPARE(place, before + QPoint(50, -40));

        QWheelEvent wheel(place, canvas.viewport()->mapToGlobal(place), {}, {0, 360}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.camera().scale > 1.5);
        QVERIFY((m_ui->placeOfNode("n3") - place).manhattanLength() <= 2);
        const QStringList inView = exportedTitles(Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(inView.contains("n3") && inView.size() < 12);

        auto& minimap = m_ui->find<Minimap>();
        const QPointF target = m_ui->session.scene()->rectOf(nodeNamed(m_ui->session.model(), "n40")).center();
        QTest::mouseClick(&minimap, Qt::LeftButton, {},
                          minimap.cameraFor(canvas.camera().centre).toViewport(target).toPoint());
        QVERIFY(canvas.viewport()->rect().contains(m_ui->placeOfNode("n40")));

        m_ui->press(Qt::Key_F);
        QVERIFY(canvas.viewport()->rect().contains(m_ui->placeOfNode("x")) &&
                canvas.viewport()->rect().contains(m_ui->placeOfNode("last")));
    }

    void picksByTagAndBringsEachStepIntoView()
    {
        m_ui->open(m_scratch.save(longSkip()));
        const QPoint before = m_ui->placeOfNode("n0");
        m_ui->chooseFromMenu(m_ui->placeOfEdge("n0:0->last:1"), {"Swap to Host"});
        QCOMPARE(swapField().text(), "last:1");
        QCOMPARE(m_ui->placeOfNode("n0"), before);
        while (m_ui->session.cursor().position() < m_ui->session.trace().stepCount()) {
            m_ui->press(Qt::Key_Period);
            if (const std::vector<NodeId>& nodes = m_ui->session.cursor().currentStep()->nodes; !nodes.empty()) {
                QVERIFY(m_ui->canvas().camera().visibleArea().contains(m_ui->session.scene()->rectOf(nodes.front())));
            }
        }
    }

    void drawsTextAtTheDensityOfTheScreen()
    {
        openChain();
        const QImage picture = m_ui->canvas().viewport()->grab().toImage();
        const double density = m_ui->window.devicePixelRatio();
        QCOMPARE(picture.size(), m_ui->canvas().viewport()->size() * density);
        // Only text that is drawn at this density, and not scaled up, goes from ink to paper within one pixel.
        const QRect title(m_ui->placeOfNode("Node1") * density - QPoint(20, 14) * density, QSize(40, 14) * density);
        int steepest = 0;
        for (int y = title.top(); y < title.bottom(); ++y) {
            for (int x = title.left(); x < title.right(); ++x) {
                steepest = std::max(steepest, std::abs(qGray(picture.pixel(x, y)) - qGray(picture.pixel(x, y + 1))));
            }
        }
        QVERIFY2(steepest > 170, qPrintable(QString::number(steepest)));
    }

    void showsNothingOfACancelledLoad()
    {
        const QSignalSpy documents(&m_ui->session, &Session::documentChanged);
        m_ui->session.open(m_scratch.save(longSkip()));
        m_ui->session.cancel();
        openChain();
        QCOMPARE(documents.count(), 1);
        QCOMPARE(m_ui->session.model().nodeLimit(), 6);
    }

    void saysWhenGraphvizFails()
    {
        m_ui = std::make_unique<WindowDriver>(DotPool::Settings{m_scratch.path("no-worker")});
        openChain();
        QVERIFY(m_ui->error().contains("plain arrangement"));
        m_ui->click(m_ui->placeOfNode("Node1"));
        QCOMPARE(m_ui->session.selection().nodes().size(), 1U);
    }

private:
    QLineEdit& swapField() { return m_ui->find<QLineEdit>("ge.swapSpaceNodes"); }

    void openChain()
    {
        m_ui->session.open(sampleNamed("chain").path());
        m_ui->settle();
    }

    void typeSwapList(const QString& list) { m_ui->type("ge.swapSpaceNodes", list); }

    /// On the screen, clear of the text.
    QColor colourInside(const char* node)
    {
        const QRectF box = m_ui->session.scene()->rectOf(nodeNamed(m_ui->session.model(), node));
        const QPointF place = m_ui->canvas().camera().toViewport({box.left() + 5, box.center().y()});
        const QImage screen = m_ui->canvas().viewport()->grab().toImage();
        return screen.pixelColor((place * screen.devicePixelRatio()).toPoint());
    }

    /// Exports SVG with E and the modifiers, and returns the names of the nodes in it.
    QStringList exportedTitles(Qt::KeyboardModifiers modifiers)
    {
        const QString path = m_scratch.path("picture.svg");
        QFile::remove(path);
        m_ui->press(Qt::Key_E, modifiers);
        m_ui->answerFileDialog(path);
        return textsInXml(contentsOf(path), "title");
    }

    Scratch m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(WindowTest)
#include "window_test.moc"
