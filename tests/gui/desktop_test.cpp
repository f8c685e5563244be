#include "core/support/language.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/memory/memory_panel.h"
#include "gui/window/preferences.h"
#include "tests/support/files.h"
#include "tests/support/graph_builder.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>

#include <QDockWidget>
#include <QSettings>
#include <QTest>

using namespace passlens;
using namespace passlens::test;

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

    void fitsASmallScreen()
    {
        m_ui->window.resize(1366, 700);
        m_ui->press(Qt::Key_M);
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        QCOMPARE(m_ui->window.size(), QSize(1366, 700));
        QVERIFY(m_ui->canvas().width() >= 600 && m_ui->canvas().height() >= 200);
    }

    void namesEveryControl()
    {
        m_ui->type("ge.swapSpaceNodes", "Node3:1");
        QStringList unnamed;
        for (QWidget* widget : m_ui->window.findChildren<QWidget*>()) {
            const bool isControl =
                (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<QAbstractButton*>(widget);
            const bool isPartOfQts = widget->objectName().startsWith("qt_") || widget->window() != &m_ui->window ||
                                     widget->parent() == &m_ui->window || widget->parentWidget()->inherits("QTabBar") ||
                                     widget->parentWidget()->inherits("QComboBox") ||
                                     widget->inherits("QLineEditIconButton");
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            if (isControl && !isPartOfQts && !widget->isHidden() && face->text(QAccessible::Name).isEmpty() &&
                widget->accessibleName().isEmpty()) {
                unnamed += QString(widget->metaObject()->className()) + " in " +
                           widget->parentWidget()->metaObject()->className();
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
