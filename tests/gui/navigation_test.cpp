#include "core/graph/queries.h"
#include "gui/window/breadcrumb.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QHelpEvent>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace passlens;
using namespace passlens::test;

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void entersALoopInsideAnIfAndLeaves()
    {
        m_ui->open(dataPath("control_flow.onnxtxt"));
        m_ui->chooseFromMenu(m_ui->placeOfNode("chosen"), {"Enter chosen/then_branch"});
        m_ui->doubleClick(m_ui->placeOfNode("looped"));
        QCOMPARE(graphName(), "looped/body");
        QCOMPARE(m_ui->find<Breadcrumb>().actions().last()->text(), "›  looped/body");
        m_ui->click(m_ui->placeOfNode("next"));
        QVERIFY(m_ui->inspectorRows().join(u' ').contains("from=bias"));
        m_ui->press(Qt::Key_Left, Qt::AltModifier);
        m_ui->press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(graphName(), "main");
    }

    void goesFromACallIntoItsLeaf()
    {
        m_ui->open(dataPath("program.json"));
        m_ui->doubleClick(m_ui->placeOfNode("10000"));
        QCOMPARE(graphName(), "leaf");
    }

    void linksSendAndRecv()
    {
        GraphBuilder builder;
        builder.node("send", "Send")
            .attribute("event_id", {std::int64_t{3}})
            .node("other", "Recv")
            .attribute("event_id", {std::int64_t{4}});
        m_ui->open(m_scratch.save(builder.node("recv", "Recv").attribute("event_id", {std::int64_t{3}}).build()));
        m_ui->doubleClick(m_ui->placeOfNode("send"));
        QVERIFY(m_ui->inspectorRows().contains("Paired with=send"));
        QCOMPARE(namesIn(m_ui->session.model(), m_ui->session.selection().nodes()), "recv");
    }

    void namesNumbersAndKeepsMarkupAsText()
    {
        GraphBuilder builder;
        builder.node("<b>&", "Cast")
            .attribute("dst_type", {std::int64_t{1}})
            .attribute("format_for_int", {std::int64_t{0x500001d}});
        m_ui->open(m_scratch.save(builder.build()));
        const QPoint place = m_ui->placeOfNode("<b>&");
        m_ui->click(place);
        QVERIFY(m_ui->inspectorRows().contains("dst_type=DT_FLOAT16 (1)"));
        QVERIFY(m_ui->inspectorRows().contains("format_for_int=FRACTAL_NZ, C0=16 (83886109)"));

        QHelpEvent hover(QEvent::ToolTip, place, m_ui->canvas().viewport()->mapToGlobal(place));
        QApplication::sendEvent(m_ui->canvas().viewport(), &hover);
        QVERIFY(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().contains("<b>&"));
    }

private:
    std::string graphName() const { return m_ui->session.model().graph(m_ui->session.scope().graph).header.name; }

    Scratch m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(NavigationTest)
#include "navigation_test.moc"
