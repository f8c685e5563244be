#include "gui/canvas/before_view.h"
#include "gui/session/appearance.h"
#include "gui/session/notes.h"
#include "gui/session/planning.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"
#include "tests/support/dump_folder.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QStandardPaths>
#include <QTest>

using namespace passlens;
using namespace passlens::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_ui = std::make_unique<WindowDriver>();
    }

    void cleanup() { m_ui.reset(); }

    void opensVersion1Whole()
    {
        m_ui->open(dataPath("version1.passlens"));
        const Session& session = m_ui->session;
        QVERIFY(session.pipeline() ==
                Pipeline({{"SwapSpacePass"}, {{"ge.swapSpaceNodes", "Node3:1"}, {"ge.topoSortingMode", "0"}}}));
        QVERIFY(session.breakpoints() ==
                std::vector<Breakpoint>({{Breakpoint::Kind::Rule, "S17"}, {Breakpoint::Kind::Node, "Node2", false}}));
        QCOMPARE(m_ui->find<QLabel>("note").text(), "Held until <b>Node3</b>");
        QCOMPARE(session.hiddenAttributes(), QStringList{"_tbe*"});
        QCOMPARE(session.cursor().position(), 5);
        QVERIFY(session.scope().presentation == Presentation({FoldBy::Nothing, true, false, true}));
        QCOMPARE(namesIn(session.model(), session.scope().nodes.value()), "Node0 Node1 Node3");
        QCOMPARE(session.appearance().colouring().mode(), ColourBy::Size);
        QCOMPARE(m_ui->canvas().camera().scale, 0.8);
        QCOMPARE(session.planning().budget().value(), 30'000);
        QCOMPARE(session.planning().goal().bytesPerSecond, 16e9);
        QVERIFY(!m_ui->window.isWindowModified());
    }

    void goesToAColleagueWithItsInput()
    {
        workOnAGraph();
        const QPoint place = m_ui->placeOfNode("Node3");
        m_ui->press(Qt::Key_S, Qt::ControlModifier);
        m_ui->answerFileDialog(m_scratch->path("work"));
        QVERIFY(!m_ui->window.isWindowModified());

        const Scratch other;
        other.write("graph.txt", contentsOf(m_scratch->path("graph.txt")));
        const QString workspace = other.write("work.passlens", contentsOf(m_scratch->path("work.passlens")));
        m_ui = std::make_unique<WindowDriver>();
        m_ui->open(workspace);
        QCOMPARE(m_ui->error(), "");
        QCOMPARE(m_ui->session.document().path, other.path("graph.txt"));
        QCOMPARE(m_ui->session.cursor().position(), 2);
        QCOMPARE(m_ui->find<QLabel>("note").text(), "why?");
        QVERIFY((m_ui->placeOfNode("Node3") - place).manhattanLength() <= 2);
        QVERIFY(runPassLens({"run", workspace}).out.contains("Node2 now triggers"));

        other.save(skipChain().node("more", "Relu").build());
        m_ui->open(workspace);
        QVERIFY(m_ui->error().contains("has changed since"));
        QFile::remove(other.path("graph.txt"));
        m_ui->open(workspace);
        QVERIFY(m_ui->error().contains("graph.txt has been moved or deleted"));
    }

    void returnsToItsStage()
    {
        writeCompile(*m_scratch);
        m_ui->session.keeper().open(m_scratch->path(""));
        m_ui->settle();
        m_ui->session.stages().goTo(4);
        m_ui->settle();
        m_ui->runCommand("side by side");
        const QPoint place = m_ui->placeOfNode("Node0");
        m_ui->session.keeper().save(m_scratch->path("work.passlens"));
        m_ui = std::make_unique<WindowDriver>();
        m_ui->open(m_scratch->path("work.passlens"));
        QCOMPARE(m_ui->session.stages().current(), 4);
        QVERIFY(m_ui->find<BeforeView>().isVisible());
        QVERIFY((m_ui->placeOfNode("Node0") - place).manhattanLength() <= 2);
        QVERIFY(runPassLens({"info", m_scratch->path("work.passlens")}).out.contains("BeforeSwapSpace"));
    }

    void refusesNewerAndBrokenFiles()
    {
        m_ui->open(m_scratch->write("new.passlens", R"({"passlens_workspace": 2})"));
        QVERIFY(m_ui->error().contains("a newer PassLens"));
        m_ui->open(m_scratch->write("cut.passlens", contentsOf(dataPath("version1.passlens")).left(70)));
        QVERIFY(m_ui->error().contains("cut.passlens") && m_ui->error().contains("line 3"));
        QCOMPARE(runPassLens({"info", m_scratch->write("deep.passlens", QByteArray(200'000, '['))}).status, 2);
    }

    void asksBeforeClosingWithUnsavedWork()
    {
        workOnAGraph();
        m_ui->window.close();
        m_ui->answerQuestion(QMessageBox::Cancel);
        QVERIFY(m_ui->window.isVisible());
        m_ui->window.close();
        m_ui->answerQuestion(QMessageBox::Discard);
        QVERIFY(!m_ui->window.isVisible());
    }

    void recoversWorkAfterAKill()
    {
        workOnAGraph();
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
        const auto copy = [&] { return copies.filePath(copies.entryList({"*.passlens"}).value(0, "none")); };
        const auto holdsTheNote = [&] { return QFile::exists(copy()) && contentsOf(copy()).contains("why?"); };
        QTRY_VERIFY_WITH_TIMEOUT(holdsTheNote(), 20'000);
        QCOMPARE(WorkspaceKeeper::abandonedCopy(), "");
        QVERIFY(QFile::copy(copy(), copies.filePath("killed.passlens"))); // a copy that no running program holds

        m_ui = std::make_unique<WindowDriver>();
        QVERIFY(m_ui->error().contains("Recover Unsaved Work"));
        m_ui->runCommand("recover");
        QCOMPARE(m_ui->session.options().text("ge.swapSpaceNodes"), "Node3:1");
        QVERIFY(m_ui->window.isWindowModified() && m_ui->session.notes().all().size() == 1);
        QTRY_COMPARE_WITH_TIMEOUT(WorkspaceKeeper::abandonedCopy(), "", 20'000);
    }

private:
    void workOnAGraph()
    {
        m_ui->open(m_scratch->save(skipChain().build()));
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_Period);
        m_ui->press(Qt::Key_Period);
        m_ui->click(m_ui->placeOfNode("Node3"));
        m_ui->press(Qt::Key_N);
        auto& dialog = m_ui->find<QInputDialog>();
        dialog.setTextValue("why?");
        dialog.accept();
        m_ui->activate();
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(WorkspaceTest)

#include "workspace_test.moc"
