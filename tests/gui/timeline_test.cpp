#include "gui/canvas/before_view.h"
#include "gui/panels/changes_panel.h"
#include "gui/panels/history_panel.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/stages_panel.h"
#include "gui/session/notes.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"
#include "tests/support/dump_folder.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

using namespace passlens;
using namespace passlens::test;

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        writeCompile(*m_scratch);
        m_ui = std::make_unique<WindowDriver>();
        m_ui->press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        m_ui->answerFileDialog(m_scratch->path(""));
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf<StagesPanel>().size(), 7, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(!rowsOf<StagesPanel>().join(u' ').contains(u'…'), 60'000);
    }

    void cleanup() { m_ui.reset(); }

    void listsFiltersAndWatchesTheStages()
    {
        QCOMPARE(rowsOf<StagesPanel>().mid(0, 4),
                 QStringList({"0  PreRunBegin", "1 stage without a change", "2  Fusion −2 ~2", "3  Broken"}));
        m_ui->type("stageFilter", "swap");
        QCOMPARE(rowsOf<StagesPanel>().size(), 2);
        m_scratch->save(skipChain().build(), "ge_proto_00000007_graph_0_SwapAgain.txt");
        QTRY_COMPARE_WITH_TIMEOUT(rowsOf<StagesPanel>().size(), 3, 60'000);
    }

    void keepsTheSelectedNodeInPlace()
    {
        m_ui->press(Qt::Key_Minus);
        const QPoint place = m_ui->placeOfNode("Node3");
        const double scale = m_ui->canvas().camera().scale;
        m_ui->click(place);
        m_ui->press(Qt::Key_Period);
        QCOMPARE(stage(), "Fusion");
        QCOMPARE(selected(), "Sum");
        QVERIFY((m_ui->placeOfNode("Sum") - place).manhattanLength() <= 1);
        QCOMPARE(m_ui->canvas().camera().scale, scale);
        m_ui->press(Qt::Key_Period);
        QCOMPARE(stage(), "Engines");
        QVERIFY(m_ui->inspectorRows().contains("+ engine=AIcore"));
        m_ui->press(Qt::Key_Home);
        QCOMPARE(selected(), "Node3");
    }

    void marksAndInspectsEveryKindOfChange()
    {
        const auto dump = [this](const char* name, const QByteArray& first, const QByteArray& second) {
            return m_scratch->write(name, "graph { op { name: \"a\" type: \"Data\" " + first +
                                              " } op { input: \"a:0\" " + second + " } }");
        };
        const QString earlier =
            dump("earlier.txt", "output_i: 0",
                 R"(name: "b" type: "Relu" attr { key: "gone" value { i: 1 } } output_desc { layout: "NCHW" })");
        m_ui->open(dump("later.txt", "output_i: 512", R"(name: "b" type: "Relu6" output_desc { layout: "NC1HWC0" })"));
        m_ui->press(Qt::Key_D, Qt::ControlModifier);
        m_ui->answerFileDialog(earlier);
        m_ui->click(m_ui->placeOfNode("a"));
        QCOMPARE(m_ui->session.cursor().nodeChange(nodeNamed(m_ui->session.model(), "a")), Change::Modified);
        QVERIFY(m_ui->inspectorRows().contains("~ output_i=[0] → [512]"));

        m_ui->click(m_ui->placeOfNode("b"));
        m_ui->find<InspectorPanel>()
            .findChild<QTreeWidget*>()
            ->findItems("~ Tensor", Qt::MatchRecursive)
            .at(0)
            ->setExpanded(true);
        for (const char* row : {"~ Type=Relu → Relu6", "× gone=1", "~ Format=NCHW → NC1HWC0"}) {
            QVERIFY2(m_ui->inspectorRows().contains(row), qPrintable(m_ui->inspectorRows().join(u'|')));
        }
        m_ui->type("hiddenAttributes", "gone");
        QCOMPARE(m_ui->inspectorRows().filter(QRegularExpression("gone|Relu")), QStringList{"~ Type=Relu → Relu6"});
    }

    void saysWhatRemovedTheSelectedNode()
    {
        m_ui->press(Qt::Key_BracketRight);
        m_ui->click(m_ui->placeOfNode("Extra"));
        m_ui->press(Qt::Key_BracketRight);
        QCOMPARE(m_ui->error(), "Extra was removed by Fusion.");
        m_ui->press(Qt::Key_BracketLeft);
        QCOMPARE(selected(), "Extra");
    }

    void saysSoTooWhenIdenticalStagesAreSkipped()
    {
        m_ui->click(m_ui->placeOfNode("Extra"));
        m_ui->press(Qt::Key_Period);
        QCOMPARE(m_ui->error(), "Extra was removed by Fusion.");
        m_ui->press(Qt::Key_Comma);
        QCOMPARE(stage() + u' ' + selected(), "PreRunBegin Extra");
        m_ui->press(Qt::Key_Period);
        m_ui->press(Qt::Key_BracketLeft);
        QCOMPARE(stage() + u' ' + selected(), "Idle Extra");
    }

    void groupsHidesAndJumpsToChanges()
    {
        m_ui->press(Qt::Key_Period);
        QCOMPARE(rowsOf<ChangesPanel>().mid(0, 2), QStringList({"1 ReLU fused from ReLU", "1 Identity removed"}));
        auto& list = *m_ui->find<ChangesPanel>().findChild<QTreeWidget*>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(1)).center());
        QCOMPARE(selected(), "Extra");
        QCOMPARE(rowsOf<ChangesPanel>().filter("_datadump").size(), 1);
        m_ui->type("hiddenAttributes", "_datadump*");
        QCOMPARE(rowsOf<ChangesPanel>().filter("_datadump").size(), 0);
    }

    void showsBothSidesWithOneCamera()
    {
        m_ui->press(Qt::Key_Period);
        m_ui->press(Qt::Key_S);
        auto& before = m_ui->find<BeforeView>();
        m_ui->canvas().fit();
        const QPoint place = m_ui->placeOfNode("Extra") - QPoint(30, 0);
        const auto colourIn = [&](QWidget& view) {
            return view.grab().toImage().pixelColor(place * view.devicePixelRatio());
        };
        QCOMPARE(colourIn(*m_ui->canvas().viewport()), QColor(Qt::white));
        QVERIFY(colourIn(before) != QColor(Qt::white));
        QTest::mouseClick(&before, Qt::LeftButton, {}, place);
        QCOMPARE(selected(), "Extra");
    }

    void followsHistoryAndBreakpoints()
    {
        m_ui->chooseFromMenu(m_ui->placeOfNode("Node2"), {"History"});
        auto& list = *m_ui->find<HistoryPanel>().findChild<QListWidget*>();
        QVERIFY(list.item(1)->text().contains("Fused into Fused"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        m_ui->settle();
        QCOMPARE(stage() + u' ' + selected(), "Fusion Fused");

        m_ui->session.toggleBreakpoint({Breakpoint::Kind::Type, "Add"});
        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_F5);
        QCOMPARE(stage(), "Engines");
        m_ui->press(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(stage(), "Fusion");
        m_ui->type("firstStageWhere", "type:MemcpyAsync");
        QVERIFY(list.item(0)->text().startsWith("6  AfterSwapSpace"));
    }

    void carriesPicksAndListsThoseLost()
    {
        m_ui->type("ge.swapSpaceNodes", "Node3:1;Node2:0;Extra:0");
        m_ui->find<StagesPanel>().parentWidget()->raise();
        QTRY_VERIFY(m_ui->find<QPushButton>("carryPicks").isVisible());
        m_ui->clickButton("carryPicks");
        QCOMPARE(stage(), "BeforeSwapSpace");
        QCOMPARE(m_ui->find<QLineEdit>("ge.swapSpaceNodes").text(), "Sum:1");
        QVERIFY(m_ui->error().contains("Node2:0: the tensor now lies inside Fused. Extra:0: the node is gone."));
    }

    void carriesPicksBackAndRestoresThoseLost()
    {
        m_ui->type("ge.swapSpaceNodes", "Node3:1;Extra:0");
        goTo(2);
        QCOMPARE(picks(), "Sum:1");
        goTo(4);
        goTo(0);
        QCOMPARE(picks(), "Node3:1;Extra:0");

        goTo(2);
        m_ui->type("ge.swapSpaceNodes", "Fused:0");
        goTo(0);
        QCOMPARE(picks(), "Node1:0");
    }

    void keepsNotesAndBreakpointsOnARenamedNode()
    {
        Session& session = m_ui->session;
        m_ui->press(Qt::Key_Period);
        m_ui->click(m_ui->placeOfNode("Sum"));
        m_ui->press(Qt::Key_F9);
        m_ui->press(Qt::Key_N);
        auto& text = *m_ui->find<QInputDialog>().findChild<QPlainTextEdit*>();
        QVERIFY(QTest::qWaitForWindowActive(text.window()));
        QTest::keyClicks(&text, "why?");
        QTest::keyClick(&text, Qt::Key_Return, Qt::ControlModifier);
        m_ui->activate();
        const auto state = [&] {
            return QStringList{stage(), selected(), session.breakpoints().at(0).value.c_str(),
                               m_ui->find<QLabel>("note").text()}
                .join(u' ');
        };
        m_ui->press(Qt::Key_F5);
        QCOMPARE(state(), "Engines Sum Sum why?");
        m_ui->press(Qt::Key_Home);
        QCOMPARE(state(), "PreRunBegin Node3 Node3 why?");
        m_ui->press(Qt::Key_F5);
        QCOMPARE(state(), "Fusion Sum Sum why?");
    }

    void followsChangesOfTheShownFiles()
    {
        m_ui->press(Qt::Key_Period);
        QCOMPARE(m_ui->find<QLabel>("comparedWith").text(), "Since Idle");
        const QString fusion = m_ui->session.document().path;
        m_scratch->write(QFileInfo(fusion).fileName(),
                         contentsOf(m_scratch->path("ge_proto_00000001_graph_0_Idle.txt")));
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->session.document().model.nodeLimit(), 7, 60'000);
        m_ui->settle();
        QVERIFY(QFile::remove(fusion));
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->error().contains("has been changed or deleted"), 60'000);
    }

    void movesToATwinThatIsWrittenLater()
    {
        m_scratch->write("ge_onnx_00000007_graph_0_Late.pbtxt", contentsOf(dataPath("flattened.pbtxt")));
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->session.stages().count(), 8, 60'000);
        goTo(7);
        QVERIFY(m_ui->session.document().path.endsWith(".pbtxt"));
        const QString twin = m_scratch->save(skipChain().build(), "ge_proto_00000007_graph_0_Late.txt");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->session.document().path, twin, 60'000);
    }

    void dropsTheErrorOfAFileThatIsCompleted()
    {
        goTo(3);
        QVERIFY(m_ui->error().contains("cut off"));
        m_scratch->save(skipChain().build(), "ge_proto_00000003_graph_0_Broken.txt");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->error(), "", 60'000);
    }

    void opensAWorkspaceWhosePinnedStageIsGone()
    {
        const Session& session = m_ui->session;
        const QString pinned = session.document().path;
        goTo(4);
        session.stages().pinBase(pinned);
        m_ui->settle();
        session.keeper().save(m_scratch->path("work.passlens"));
        QVERIFY(QFile::remove(pinned));
        m_ui = std::make_unique<WindowDriver>();
        m_ui->open(m_scratch->path("work.passlens"));
        QCOMPARE(stage(), "Engines");
        QVERIFY(m_ui->error().contains("PreRunBegin.txt is gone"));
    }

    void stepsInsideTheSwapStage()
    {
        m_ui->clickButton("replaySwap");
        QCOMPARE(m_ui->find<QLabel>("comparedWith").text(), "The replay gives exactly GE's result.");
        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_Period);
        m_ui->press(Qt::Key_Period);
        QVERIFY(m_ui->stepSentence().contains("Sum:1"));
    }

    void asksBeforeAnotherTimelineDropsThePicks()
    {
        const QString other = m_scratch->save(skipChain().build(), "ge_proto_00000007_graph_1_PreRunBegin.txt");
        const auto& timelines = m_ui->find<QComboBox>("timeline");
        QTRY_COMPARE_WITH_TIMEOUT(timelines.count(), 2, 60'000);
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        m_ui->chooseInBox("timeline", "graph 0");
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(picks(), "Node3:1");

        m_ui->chooseInBox("timeline", "graph 1");
        answer(QMessageBox::Cancel);
        QCOMPARE(picks(), "Node3:1");
        QCOMPARE(timelines.currentIndex(), 0);

        m_ui->chooseInBox("timeline", "graph 1");
        answer(QMessageBox::Discard);
        QCOMPARE(QFileInfo(m_ui->session.document().path), QFileInfo(other));
        QCOMPARE(picks(), "");
        QVERIFY(!m_ui->window.isWindowModified());
        QTRY_COMPARE(timelines.currentIndex(), 1);
    }

    void asksBeforeAReplayDropsThePicks()
    {
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        m_ui->clickButton("replaySwap");
        answer(QMessageBox::Cancel);
        QCOMPARE(picks(), "Node3:1");
        m_ui->clickButton("replaySwap");
        answer(QMessageBox::Discard);
        QCOMPARE(picks(), "Sum:1");
    }

    void keepsTheWorkWhenOpeningTheFolderAgainComesToNothing()
    {
        Session& session = m_ui->session;
        session.notes().setAll({{NodeName("", "Node3"), "why?"}});
        const QString folder = session.stages().folder().path;
        session.keeper().open(folder);
        session.cancel();
        m_ui->press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(session.notes().all().size(), 1U);

        session.keeper().open(folder);
        session.stages().goTo(2);
        m_ui->settle();
        QCOMPARE(session.notes().all().size(), 1U);
        QVERIFY(session.keeper().hasUnsavedWork());
    }

    void putsANoteOnItsNodeAlthoughTheStageChanges()
    {
        m_ui->session.select(Elements({nodeNamed(m_ui->session.model(), "Node3")}));
        m_ui->press(Qt::Key_N);
        m_ui->session.stages().goTo(2);
        m_ui->settle();
        auto& dialog = m_ui->find<QInputDialog>();
        dialog.setTextValue("why?");
        dialog.accept();
        QVERIFY(m_ui->session.notes().all().contains(NodeName("", "Sum")));
    }

    void survivesPlayWhileTheFirstRunIsOnItsWay()
    {
        m_ui->session.editPipeline({{swapSpacePassName}, {{"ge.swapSpaceNodes", "Node3:1"}}}, {});
        m_ui->press(Qt::Key_P);
        QVERIFY(m_ui->session.trace().stepCount() > 0);
    }

private:
    QString stage() const { return m_ui->session.document().stage; }
    QString selected() const { return namesIn(m_ui->session.model(), m_ui->session.selection().nodes()); }
    QString picks() const { return m_ui->find<QLineEdit>("ge.swapSpaceNodes").text(); }

    void goTo(int index)
    {
        m_ui->session.stages().goTo(index);
        m_ui->settle();
    }

    void answer(QMessageBox::StandardButton button)
    {
        m_ui->answerQuestion(button);
        m_ui->activate();
        m_ui->settle();
    }

    template <typename Panel>
    QStringList rowsOf()
    {
        const auto& list = *m_ui->find<Panel>().template findChild<QTreeWidget*>();
        QStringList rows;
        for (int row = 0; row < list.topLevelItemCount(); ++row) {
            rows += (list.topLevelItem(row)->text(0) + u' ' + list.topLevelItem(row)->text(1)).trimmed();
        }
        return rows;
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(TimelineTest)
#include "timeline_test.moc"
