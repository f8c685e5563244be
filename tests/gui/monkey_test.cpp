#include "gui/charts/chart_view.h"
#include "gui/session/samples.h"
#include "gui/session/workspace_keeper.h"
#include "tests/support/dump_folder.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/test_main.h"
#include "tests/support/window_driver.h"
#include "tests/support/workloads.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTest>

using namespace passlens;
using namespace passlens::test;

namespace {

/// Works the window at random, and often does not wait for one action's work before the next.
class Monkey {
public:
    Monkey(WindowDriver& ui, QStringList inputs, unsigned seed) : m_ui(ui), m_inputs(std::move(inputs)), m_random(seed)
    {
    }

    void openSomething()
    {
        const Sample sample = anyOf(samples());
        below(m_random, 2) == 0 ? m_ui.session.keeper().open(sample.path(), sample.pipeline)
                                : m_ui.session.keeper().open(anyOf(m_inputs));
    }

    void act()
    {
        const int kind = below(m_random, 100);
        if (kind < 2) {
            openSomething();
        } else if (kind < 35) {
            triggerAnyOf(m_ui.window.menuBar()->actions());
        } else if (kind < 55) {
            workTheCanvas();
        } else if (kind < 65) {
            QTest::keyClick(&m_ui.canvas(),
                            anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return}));
        } else {
            workAControl();
        }
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            triggerAnyOf(menu->actions());
        }
        // Dialogs are dismissed, so that nothing is written.
        while (QWidget* window = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                   : QApplication::activeModalWidget()) {
            window->close();
        }
        QTest::qWait(below(m_random, 4) == 0 ? 15 : 0);
    }

private:
    template <typename Items>
    Items::value_type anyOf(const Items& items)
    {
        return items[below(m_random, static_cast<int>(items.size()))];
    }

    QPoint anywhereIn(const QWidget& widget)
    {
        return {below(m_random, widget.width() + 1), below(m_random, widget.height() + 1)};
    }

    void triggerAnyOf(QList<QAction*> actions)
    {
        actions.removeIf([](const QAction* action) {
            return !action->isEnabled() || action->isSeparator() || action->text().contains("Quit");
        });
        if (QAction* action = actions.isEmpty() ? nullptr : anyOf(actions)) {
            QMenu::menuInAction(action) ? triggerAnyOf(QMenu::menuInAction(action)->actions()) : action->trigger();
        }
    }

    void workTheCanvas()
    {
        Canvas& canvas = m_ui.canvas();
        const std::vector<QRectF>& boxes = m_ui.session.scene()->layout().boxes;
        const QPointF onBox = boxes.empty() ? QPointF() : anyOf(boxes).center() + QPointF(0, 28 * below(m_random, 2));
        canvas.setCamera({onBox, canvas.camera().scale});
        const QPoint place =
            below(m_random, 4) == 0 ? anywhereIn(*canvas.viewport()) : canvas.camera().toViewport(onBox).toPoint();
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton,
                          below(m_random, 4) == 0 ? Qt::ControlModifier : Qt::NoModifier, place);
        if (const int more = below(m_random, 4); more == 0) {
            QTest::mouseDClick(canvas.viewport(), Qt::LeftButton, {}, place);
        } else if (more == 1) {
            emit canvas.menuRequested(canvas.mapToGlobal(place));
        }
    }

    void workAControl()
    {
        QList<QWidget*> widgets = m_ui.window.findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* one) {
            const bool isList =
                one->objectName() == u"qt_scrollarea_viewport" && one->parentWidget()->inherits("QAbstractItemView");
            return !one->isVisible() || !one->isEnabled() || one->objectName().startsWith("qt_dock") ||
                   !(isList || one->inherits("QLineEdit") || one->inherits("QComboBox") || one->inherits("QTabBar") ||
                     one->inherits("QPushButton") || one->inherits("QCheckBox") || qobject_cast<const ChartView*>(one));
        });
        QWidget* widget = anyOf(widgets);
        if (auto* field = qobject_cast<QLineEdit*>(widget)) {
            field->selectAll();
            QTest::keyClicks(field, anyOf(std::array{"a", "1", "Node3:1", "20KiB", "type:Add", "?=2", "/(/", "1,4",
                                                     "x:-1,3", "Softmax"}));
            QTest::keyClick(field, Qt::Key_Return);
        } else if (qobject_cast<QComboBox*>(widget)) {
            QTest::keyClick(widget, below(m_random, 2) == 0 ? Qt::Key_Down : Qt::Key_Up);
        } else {
            QTest::mouseClick(widget, Qt::LeftButton, {}, anywhereIn(*widget));
        }
    }

    WindowDriver& m_ui;
    QStringList m_inputs;
    std::mt19937 m_random;
};

} // namespace

/// PASSLENS_MONKEY_ACTIONS and PASSLENS_SEED make it longer and different.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void staysConsistent()
    {
        const Scratch folder;
        const Scratch files;
        writeCompile(folder);
        WindowDriver ui;
        Monkey monkey(
            ui,
            {folder.path(""), files.save(trainingStep(3)), dataPath("control_flow.onnxtxt"), dataPath("program.json")},
            qEnvironmentVariableIntValue("PASSLENS_SEED"));
        monkey.openSomething();
        ui.settle();
        const int actions = std::max(300, qEnvironmentVariableIntValue("PASSLENS_MONKEY_ACTIONS"));
        for (int action = 0; action < actions; ++action) {
            monkey.act();
            const Session& session = ui.session;
            QVERIFY(session.selection().within(session.model()) == session.selection());
            QCOMPARE(std::ssize(session.scene()->visible().boxOfNode), session.model().nodeLimit());
        }
    }
};

PASSLENS_TEST(MonkeyTest)

#include "monkey_test.moc"
