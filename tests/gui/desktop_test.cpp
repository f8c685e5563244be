#include "core/support/language.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/memory/memory_panel.h"
#include "gui/widgets/rule_viewer.h"
#include "gui/window/preferences.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>
#include <QTextBrowser>

using namespace passlens;
using namespace passlens::test;

namespace {

/// What the first group of the pattern captures, at each match in the file.
QStringList capturesIn(const QString& path, const QString& pattern)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    QStringList captures;
    for (const QRegularExpressionMatch& match : expression.globalMatch(QString::fromUtf8(contentsOf(path)))) {
        captures += match.captured(1);
    }
    return captures;
}

bool isMenu(const QObject* object)
{
    return object->inherits("QMenu");
}

/// The parts of Qt's own widgets are left to Qt.
bool isWorkedByUsers(const QWidget& widget)
{
    const QWidget& parent = *widget.parentWidget();
    const bool isControl = widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton");
    const bool isPartOfQts = widget.objectName().startsWith("qt_") || !widget.window()->inherits("QMainWindow") ||
                             parent.inherits("QMainWindow") || parent.inherits("QTabBar") ||
                             parent.inherits("QComboBox") || widget.inherits("QLineEditIconButton") ||
                             widget.focusProxy();
    const bool isSelectableText = widget.inherits("QLabel") && widget.focusPolicy() == Qt::ClickFocus;
    return isControl && !isPartOfQts && !isSelectableText;
}

QString describe(const QWidget& widget)
{
    return QString(widget.metaObject()->className()) + ' ' + widget.accessibleName() + " in " +
           widget.parentWidget()->metaObject()->className();
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_ui = std::make_unique<WindowDriver>();
        m_ui->open(m_graph);
    }

    void cleanup()
    {
        m_ui.reset();
        QSettings().clear();
        applyPreferences();
        installTranslations(QLocale::English);
    }

    void switchesTheThemeAndCopiesThePicture()
    {
        for (const auto& [words, colour] : {std::pair("theme dark", Theme::dark().background),
                                            std::pair("theme system", Theme::light().background)}) {
            m_ui->runCommand(words);
            m_ui->press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(QApplication::clipboard()->pixmap().toImage().pixelColor(2, 2), colour);
        }
    }

    void speaksChinese()
    {
        m_ui->runCommand("简体中文");
        applyPreferences();
        m_ui = std::make_unique<WindowDriver>();
        m_ui->open(m_graph);
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        for (const Step& step : m_ui->session.trace().steps) {
            QVERIFY2(step.text.contains(u'。'), qPrintable(step.text));
        }
    }

    void hasEveryRuleInChinese()
    {
        const QDir english(":/passes");
        const QDir chinese(":/passes/zh-CN");
        const QStringList pages = english.entryList(QDir::Files);
        QVERIFY(pages.contains("SwapSpacePass.md"));
        QCOMPARE(chinese.entryList(QDir::Files), pages);
        const QString rule = R"(^- \*\*(\w+)\*\* )";
        for (const QString& page : pages) {
            const QStringList rules = capturesIn(english.filePath(page), rule);
            QVERIFY2(!rules.isEmpty(), qPrintable(page));
            QCOMPARE(page + ": " + capturesIn(chinese.filePath(page), rule).join(' '), page + ": " + rules.join(' '));
            for (const QString& link : capturesIn(chinese.filePath(page), R"(\]\(([^)#]+))")) {
                QVERIFY2(QFile::exists(QDir::cleanPath(chinese.filePath(link))), qPrintable(link));
            }
        }
    }

    void showsARuleInTheLanguageOfTheInterface()
    {
        const auto marked = [this](const std::string& rule) {
            showRule(m_ui->window, "SwapSpacePass", rule);
            return m_ui->find<QTextBrowser>().extraSelections().at(0).cursor.selectedText();
        };
        installTranslations(QLocale::Chinese);
        QCOMPARE(marked("S5"), "S5 序号必须对应一个已连接的输入。");
        QCOMPARE(marked("G11"), "G11 更换数据边的源端不影响控制边。");
        installTranslations(QLocale::English);
        QCOMPARE(marked("S5"), "S5 The index must be that of a connected input.");
    }

    void remembersRecentFilesAndPanels()
    {
        m_ui->press(Qt::Key_M);
        m_ui->window.close();
        m_ui = std::make_unique<WindowDriver>();
        m_ui->runCommand("recent graph.txt");
        QVERIFY(m_ui->find<MemoryPanel>().isVisible());
        m_ui->runCommand("reset panels");
        QVERIFY(!m_ui->find<MemoryPanel>().isVisible() && m_ui->find<InspectorPanel>().isVisible());
    }

    void finishesAnExportBeforeItCloses()
    {
        const QString path = m_scratch.path("picture.png");
        m_ui->press(Qt::Key_E, Qt::ControlModifier);
        auto& name = m_ui->find<QLineEdit>("fileNameEdit");
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
        QVERIFY(!m_ui->window.close());
        QCOMPARE(m_ui->error(), "The window closes as soon as the file is written.");
        QTRY_VERIFY_WITH_TIMEOUT(!m_ui->window.isVisible(), 60'000);
        QVERIFY(!QImage(path).isNull());
    }

    void fitsASmallScreen()
    {
        m_ui->window.resize(1366, 700);
        m_ui->press(Qt::Key_M);
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        QCOMPARE(m_ui->window.size(), QSize(1366, 700));
        QVERIFY(m_ui->canvas().width() >= 600 && m_ui->canvas().height() >= 200);
    }

    void reachesEveryControlByKeyboard()
    {
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        const QList<QDockWidget*> docks = m_ui->window.findChildren<QDockWidget*>();
        std::ranges::for_each(docks, &QWidget::show);
        m_ui->canvas().setFocus();
        m_ui->press(Qt::Key_Period);
        QSet<const QWidget*> reached;
        for (qsizetype stop = 0; stop < docks.size(); ++stop) {
            m_ui->press(Qt::Key_F6);
            const QWidget* first = QApplication::focusWidget();
            // A panel behind another is kept outside the window.
            QVERIFY2(m_ui->window.rect().contains(first->mapTo(&m_ui->window, QPoint())), qPrintable(describe(*first)));
            for (int presses = 0; presses == 0 || QApplication::focusWidget() != first; ++presses) {
                QVERIFY2(presses < 200, "Tab comes round");
                reached += QApplication::focusWidget();
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            }
        }
        m_ui->press(Qt::Key_F6);
        QVERIFY(m_ui->canvas().hasFocus());

        QStringList missed;
        for (const QWidget* widget : m_ui->window.findChildren<QWidget*>()) {
            const bool isInAMenu = widget->inherits("QToolButton") && !widget->actions().isEmpty() &&
                                   std::ranges::any_of(widget->actions().front()->associatedObjects(), isMenu);
            if (isWorkedByUsers(*widget) && widget->isVisible() && widget->isEnabled() && !isInAMenu &&
                !reached.contains(widget)) {
                missed += describe(*widget);
            }
        }
        QCOMPARE(missed.join(", "), "");
    }

    void namesEveryControl()
    {
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        QStringList unnamed;
        for (QWidget* widget : m_ui->window.findChildren<QWidget*>()) {
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            if (isWorkedByUsers(*widget) && !widget->isHidden() && face->text(QAccessible::Name).isEmpty() &&
                widget->accessibleName().isEmpty()) {
                unnamed += describe(*widget);
            }
        }
        QCOMPARE(unnamed.join(", "), "");
    }

private:
    Scratch m_scratch;
    QString m_graph = m_scratch.save(skipChain().build());
    std::unique_ptr<WindowDriver> m_ui;
};

PASSLENS_TEST(DesktopTest)

#include "desktop_test.moc"
