#include "gui/panels/history_panel.h"
#include "gui/session/planning.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"
#include "tests/support/dump_folder.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QListWidget>
#include <QTest>

using namespace passlens;
using namespace passlens::test;

/// Follows docs/walkthroughs.md. With PASSLENS_PICTURES set to a folder, it saves the manual's pictures there.
class WalkthroughsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_ui = std::make_unique<WindowDriver>();
        m_ui->window.resize(1400, 880);
    }

    void cleanup() { m_ui.reset(); }

    void fitsAModelIntoMemory()
    {
        m_ui->runCommand("sample transformer");
        m_ui->press(Qt::Key_M);
        m_ui->type("budget", "1.25 GiB");
        QVERIFY(m_ui->session.planning().plans()->meetsBudget(*m_ui->session.planning().chosen()));
        m_ui->type("search", "layer_0/ type:SoftmaxGrad");
        QTest::keyClick(&m_ui->find<QWidget>("search"), Qt::Key_Escape);
        m_ui->press(Qt::Key_End);
        m_ui->press(Qt::Key_I);
        QVERIFY(m_ui->stepSentence().contains("is free while"));
        savePicture("memory");
    }

    void findsTheStageThatChangedANode()
    {
        const Scratch folder;
        writeCompile(folder);
        m_ui->session.keeper().open(folder.path(""));
        m_ui->settle();
        QTRY_VERIFY_WITH_TIMEOUT(!m_ui->session.stages().isSummarising(), 60'000);
        m_ui->chooseFromMenu(m_ui->placeOfNode("Node2"), {"History"});
        auto& events = *m_ui->find<HistoryPanel>().findChild<QListWidget*>();
        QTest::mouseClick(events.viewport(), Qt::LeftButton, {}, events.visualItemRect(events.item(1)).center());
        m_ui->settle();
        QCOMPARE(m_ui->session.document().stage, "Fusion");
        m_ui->press(Qt::Key_S);
        m_ui->press(Qt::Key_F);
        savePicture("stages");
    }

    void batchesAModel()
    {
        m_ui->runCommand("sample chain");
        m_ui->chooseFromMenu(m_ui->placeOfNode("Data"), {"Batch"});
        m_ui->clickButton("batch");
        m_ui->clickButton("showBranches");
        QCOMPARE(m_ui->session.scope().beside.size(), 2U);
        savePicture("batching");
    }

private:
    void savePicture(const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("PASSLENS_PICTURES"); !folder.isEmpty()) {
            QVERIFY(m_ui->window.grab().save(folder + u'/' + name + ".png"));
        }
    }

    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(WalkthroughsTest)

#include "walkthroughs_test.moc"
