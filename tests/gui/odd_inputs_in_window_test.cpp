#include "core/graph/queries.h"
#include "core/support/text.h"
#include "gui/panels/inspector_panel.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QFileInfo>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace passlens;
using namespace passlens::test;

/// What odd_inputs_test.cpp tries on the command line, where the window has its own way to go wrong.
class OddInputsInWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void namesStayText()
    {
        for (const std::string& name : oddNames()) {
            m_ui->open(m_scratch.save(GraphBuilder().node(name, "Relu").build()));
            const QPoint place = m_ui->placeOfNode(name);
            m_ui->click(place);
            QVERIFY2(inspectorText().contains(printable(name)), qPrintable(inspectorText()));

            QHelpEvent hover(QEvent::ToolTip, place, m_ui->canvas().viewport()->mapToGlobal(place));
            QApplication::sendEvent(m_ui->canvas().viewport(), &hover);
            const QString tip = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().remove(u'\u200b');
            QVERIFY2(tip.contains(printable(name).left(100)), qPrintable(tip));
        }
    }

    void keepsWhatIsOpenWhenAnInputIsBad()
    {
        m_ui->open(m_scratch.save(skipChain().build()));
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        const Scratch withoutDumps;
        withoutDumps.write("notes.md", "Nothing to see.");
        for (const auto& [path, message] : std::initializer_list<std::pair<QString, QString>>{
                 {m_scratch.write("cut.txt", "graph {\n op { name: \"<b>a"), "cut.txt:2:"},
                 {m_scratch.write("empty.txt", ""), "empty.txt: byte 0: the file is empty"},
                 {m_scratch.write("picture.txt", "\x89PNG\r\n\x1a\n"), "PNG"},
                 {withoutDumps.path(""), "dump"}}) {
            m_ui->press(Qt::Key_O,
                        QFileInfo(path).isDir() ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier);
            m_ui->answerFileDialog(path);
            QVERIFY2(m_ui->error().contains(message), qPrintable(m_ui->error()));
            QCOMPARE(m_ui->find<QLineEdit>("ge.swapSpaceNodes").text(), "Node3:1");
            QCOMPARE(m_ui->session.model().nodeLimit(), 8);
        }
    }

    void findsANodeOfALoopInsideAnIf()
    {
        m_ui->open(dataPath("control_flow.onnxtxt"));
        m_ui->type("search", "name:next");
        QCOMPARE(m_ui->session.model().graph(m_ui->session.scope().graph).header.name, "looped/body");
        QCOMPARE(namesIn(m_ui->session.model(), m_ui->session.selection().nodes()), "next");
    }

private:
    QString inspectorText()
    {
        QStringList texts = m_ui->inspectorRows();
        for (const QLabel* label : m_ui->find<InspectorPanel>().findChildren<QLabel*>()) {
            texts += label->textFormat() == Qt::PlainText ? label->text() : QString();
        }
        return texts.join(u'\n').remove(u'\u200b');
    }

    Scratch m_scratch;
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(OddInputsInWindowTest)

#include "odd_inputs_in_window_test.moc"
