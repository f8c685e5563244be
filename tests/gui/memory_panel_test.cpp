#include "core/passes/sort_option.h"
#include "core/support/text.h"
#include "gui/charts/chart_view.h"
#include "gui/session/memory_watch.h"
#include "gui/session/planning.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"
#include "tests/support/workloads.h"

#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTreeView>

using namespace passlens;
using namespace passlens::test;

class MemoryPanelTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { m_ui.reset(); }

    void goesFromATypedBudgetToThePlannedSteps()
    {
        open(trainingStep(2));
        const std::int64_t before = peak();
        m_ui->type("budget", "much");
        QVERIFY(text("goalFault").contains("is not a size"));
        m_ui->type("budget", "1.3 GiB");
        QVERIFY(before > parseBytes("1.3 GiB") && peak() <= parseBytes("1.3 GiB"));
        QCOMPARE(peak(), m_ui->session.planning().chosen()->peakBytes);
        QCOMPARE(chart().chart().levels.at(0).bytes, parseBytes("1.3 GiB"));
        QVERIFY(text("planResult").contains("to " + formatBytes(peak())));
        QCOMPARE(m_ui->find<QLineEdit>("ge.swapSpaceNodes").text().toStdString(),
                 m_ui->session.planning().chosen()->list);

        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_Period);
        m_ui->press(Qt::Key_Period);
        QVERIFY(m_ui->stepSentence().contains("will be swapped"));
        QCOMPARE(peak(), before);
        m_ui->press(Qt::Key_End);
        QVERIFY(m_ui->stepSentence().contains("is free while"));
        QVERIFY(peak() < before);

        showTab(1);
        const SwapPlan lowest = m_ui->session.planning().plans()->choices.back();
        clickChart(QPointF(lowest.movedBytes, lowest.peakBytes));
        QCOMPARE(peak(), lowest.peakBytes);

        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(peak() > lowest.peakBytes);
    }

    void takesTheWeightsOffTheDeviceSize()
    {
        open(trainingStep(2));
        m_ui->type("deviceSize", "1400MiB");
        QCOMPARE(m_ui->session.planning().plans()->budget.value(),
                 parseBytes("1400MiB") - m_ui->session.memory().state().before->stored.variables);
    }

    void swapsFromTheListOfLiveTensors()
    {
        open(skipChain().build());
        clickChart({2.5, 100});
        QCOMPARE(namesIn(m_ui->session.model(), m_ui->session.selection().nodes()), "Node2");
        auto& list = m_ui->find<QTreeView>("liveTensors");
        std::int64_t sum = 0;
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            sum += list.model()->index(row, 1).data(Qt::UserRole).toLongLong();
        }
        QCOMPARE(sum, 5 * 6656);
        const QModelIndex row = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, "Node0:0").at(0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(row).center());
        m_ui->clickButton("markPeak");
        QVERIFY(m_ui->session.memory().liveAtPeak().hasEdge(edgeNamed(m_ui->session.model(), "Node0:0->Node3:1")));
        m_ui->clickButton("swapTensor");
        QCOMPARE(m_ui->find<QLineEdit>("ge.swapSpaceNodes").text(), "Node3:1");
        QCOMPARE(chart().chart().series.size(), 3U);
    }

    void marksNothingOfTheLastGraphInTheNext()
    {
        open(trainingStep(2));
        m_ui->clickButton("markPeak");
        QVERIFY(!m_ui->session.memory().liveAtPeak().empty());

        // The new graph is painted before its estimate can arrive.
        QImage atOnce;
        const auto picture = [this] {
            m_ui->canvas().setCamera({m_ui->session.scene()->bounds().center(), 0.3});
            return m_ui->canvas().viewport()->grab().toImage();
        };
        const QObject watcher;
        connect(&m_ui->session, &Session::positionChanged, &watcher, [&] { atOnce = picture(); });
        m_ui->open(m_scratch.save(skipChain().build(), "next.txt"));
        m_ui->session.memory().setMarksPeak(false);
        QCOMPARE(atOnce, picture());
    }

    void zoomsAndPansTheChartByKeys()
    {
        open(trainingStep(2));
        const auto placeOf = [this](double x) { return qRound(chart().plot().toArea({x, 0}).x()); };
        const auto marker = [this] { return chart().chart().marker.value().x(); };
        const int start = placeOf(0);
        const int atFirst = placeOf(marker());
        const double scale = m_ui->canvas().camera().scale;
        chart().setFocus();
        m_ui->press(Qt::Key_Plus);
        QCOMPARE(placeOf(marker()), atFirst);
        QVERIFY(std::abs(atFirst - placeOf(0) - 2 * (atFirst - start)) <= 2);
        QCOMPARE(m_ui->canvas().camera().scale, scale);
        m_ui->press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(placeOf(marker()) < atFirst);
        m_ui->press(Qt::Key_F);
        QCOMPARE(placeOf(0), start);

        QTest::keyClicks(&chart(), "++++++");
        const double from = marker();
        for (int step = 0; step < 12; ++step) {
            m_ui->press(Qt::Key_Left);
            QVERIFY(placeOf(marker()) >= start);
        }
        QCOMPARE(marker(), from - 12);
    }

    void comparesTheSortModes()
    {
        open(trainingStep(2));
        showTab(2);
        QCOMPARE(chart().chart().series.size(), 4U);
        const std::int64_t next = m_ui->session.memory().state().bySortMode.at(2).estimate->profile.peakBytes();
        QVERIFY(next != peak());
        QTest::keyClick(&chart(), Qt::Key_Right);
        m_ui->settle();
        QCOMPARE(m_ui->session.options().text(sortModeOption), "2");
        QCOMPARE(peak(), next);
    }

    void showsAndBindsUnknownSizes()
    {
        open(skipChain().node("odd", "Odd", {"Node3"}).outputs(1, {-1, 1024}).build());
        QVERIFY(text("memorySummary").contains("1 tensor of unknown size"));
        m_ui->type(dimensionsOption, "?=1024");
        QVERIFY(!text("memorySummary").contains("unknown"));
        QVERIFY(peak() > 4 << 20);
    }

    void exportsTheChartAndItsData()
    {
        open(GraphBuilder().node("=1+\"1\"", "Data").node("007", "Relu", {"=1+\"1\""}).build());
        for (const char* name : {"chart.csv", "chart.svg"}) {
            m_ui->clickButton("exportChart");
            m_ui->answerFileDialog(m_scratch.path(name));
        }
        QCOMPARE(contentsOf(m_scratch.path("chart.csv")).split('\n').mid(1, 2),
                 QByteArrayList({"\"Device\",0,\"'=1+\"\"1\"\"\",\"Data\",6656,0,0\r",
                                 "\"Device\",1,\"'007\",\"Relu\",13312,0,0\r"}));
        QVERIFY(textsInXml(contentsOf(m_scratch.path("chart.svg")), "text").contains("Device 13 KiB"));
    }

private:
    void open(const Model& model)
    {
        m_ui = std::make_unique<WindowDriver>();
        m_ui->open(m_scratch.save(model));
        m_ui->press(Qt::Key_M);
    }

    ChartView& chart() { return m_ui->find<ChartView>(); }
    QString text(const QString& label) { return m_ui->find<QLabel>(label).text().remove(QChar(0x200b)); }
    std::int64_t peak() const { return m_ui->session.memory().state().main()->profile.peakBytes(); }

    void showTab(int index)
    {
        auto& tabs = m_ui->find<QTabBar>("charts");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        m_ui->settle();
    }

    void clickChart(QPointF value)
    {
        QTest::mouseClick(&chart(), Qt::LeftButton, {}, chart().plot().toArea(value).toPoint());
        m_ui->settle();
    }

    Scratch m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(MemoryPanelTest)

#include "memory_panel_test.moc"
