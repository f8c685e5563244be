#include "tests/support/window_driver.h"

#include "gui/panels/inspector_panel.h"
#include "gui/session/memory_watch.h"
#include "gui/session/planning.h"
#include "gui/session/search.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"
#include "gui/window/message_bar.h"
#include "tests/support/graph_builder.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTreeWidget>

namespace passlens::test {
namespace {

constexpr int patienceMs = 120'000;

} // namespace

WindowDriver::WindowDriver(DotPool::Settings layoutSettings) : session(std::move(layoutSettings))
{
    window.resize(1500, 1000);
    window.show();
    activate();
}

void WindowDriver::settle()
{
    const auto isIdle = [this] {
        return !session.job().isRunning() && !session.stages().search().isRunning() && !session.memory().isBusy() &&
               !session.planning().job().isRunning() && !session.search().isBusy() && !session.keeper().isRestoring() &&
               !window.isWriting() && !canvas().isAnimating();
    };
    require(QTest::qWaitFor(isIdle, patienceMs), "the window comes to rest");
    QApplication::processEvents();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key, modifiers);
    settle();
}

void WindowDriver::chooseInBox(const QString& name, const QString& text)
{
    auto& box = find<QComboBox>(name);
    const int index = box.findText(text, Qt::MatchStartsWith);
    require(index >= 0, "the box offers the entry");
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(index, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    settleAfterChoice();
}

void WindowDriver::type(const QString& name, const QString& text)
{
    auto& field = find<QLineEdit>(name);
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void WindowDriver::clickButton(const QString& name)
{
    auto& button = find<QAbstractButton>(name);
    require(button.isVisible() && button.isEnabled(), "the button can be clicked");
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    settleAfterChoice();
}

void WindowDriver::answerFileDialog(const QString& path)
{
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    require(dialog != nullptr, "a file dialog is open");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    if (qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
        answerQuestion(QMessageBox::Discard);
    }
    activate();
    settle();
}

void WindowDriver::answerQuestion(int standardButton)
{
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    require(box != nullptr, "a question is asked");
    QTest::mouseClick(box->button(static_cast<QMessageBox::StandardButton>(standardButton)), Qt::LeftButton);
}

void WindowDriver::runCommand(const QString& words)
{
    press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>("command");
    field->setText(words);
    QTest::keyClick(field, Qt::Key_Return);
    activate();
    settle();
}

void WindowDriver::open(const QString& path)
{
    press(Qt::Key_O, Qt::ControlModifier);
    answerFileDialog(path);
}

QPoint WindowDriver::placeOfNode(std::string_view name)
{
    return canvas().camera().toViewport(session.scene()->rectOf(nodeNamed(session.model(), name)).center()).toPoint();
}

QPoint WindowDriver::placeOfEdge(std::string_view notation)
{
    const Scene& scene = *session.scene();
    const int line = scene.visible().lineOf(edgeNamed(session.model(), notation));
    const Route& route = scene.layout().routes[line];
    if (!route.empty()) {
        return canvas().camera().toViewport(route.points().back() - QPointF(0, 5)).toPoint();
    }
    const auto tag = std::ranges::find_if(scene.layout().tags, [line](const EdgeTag& one) {
        return one.atSource && std::ranges::contains(one.edges, line);
    });
    return canvas().camera().toViewport(tag->rect.center()).toPoint();
}

void WindowDriver::click(QPoint place, Qt::KeyboardModifiers modifiers)
{
    require(canvas().viewport()->rect().contains(place), "the place is in view");
    QTest::mouseClick(canvas().viewport(), Qt::LeftButton, modifiers, place);
    settle();
}

void WindowDriver::doubleClick(QPoint place)
{
    click(place);
    QTest::mouseDClick(canvas().viewport(), Qt::LeftButton, {}, place);
    settle();
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    QWidget* viewport = canvas().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, modifiers, from);
    QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
    QApplication::sendEvent(viewport, &move);
    QTest::mouseRelease(viewport, Qt::LeftButton, modifiers, to);
    settle();
}

void WindowDriver::chooseFromMenu(QPoint place, const QStringList& texts)
{
    require(canvas().viewport()->rect().contains(place), "the place is in view");
    QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, canvas().viewport()->mapTo(&window, place));
    chooseFromOpenMenu(texts);
}

void WindowDriver::chooseFromOpenMenu(const QStringList& texts)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (const QString& text : texts) {
        require(menu && QTest::qWaitFor([menu] { return menu->isVisible(); }), "the menu opens");
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find_if(
            actions, [&](const QAction* one) { return one->text().remove(u'&').startsWith(text); });
        require(action != actions.end() && (*action)->isEnabled(), "the menu offers the entry");
        QMenu* submenu = (*action)->menu();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        menu = submenu;
    }
    settleAfterChoice();
}

QString WindowDriver::error()
{
    const auto& bar = find<MessageBar>();
    return bar.isVisible() ? bar.text() : QString();
}

QString WindowDriver::stepSentence()
{
    return find<QLabel>("stepSentence").text();
}

QStringList WindowDriver::inspectorRows()
{
    QStringList rows;
    for (QTreeWidgetItemIterator item(find<InspectorPanel>().findChild<QTreeWidget*>()); *item; ++item) {
        rows += (*item)->text(0).trimmed() + u'=' + (*item)->text(1);
    }
    return rows;
}

void WindowDriver::activate()
{
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window), "the window is active");
}

void WindowDriver::settleAfterChoice()
{
    if (!QApplication::activeModalWidget()) {
        activate();
    }
    settle();
}

} // namespace passlens::test
