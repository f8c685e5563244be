#pragma once

#include "gui/canvas/canvas.h"
#include "gui/window/main_window.h"

#include <QMenu>

namespace passlens::test {

/// The real window, worked with mouse and key events. What cannot be done throws, which fails the test.
class WindowDriver {
public:
    explicit WindowDriver(DotPool::Settings layoutSettings = DotPool::defaultSettings());

    template <typename Widget>
    Widget& find(const QString& name = {})
    {
        auto* widget = window.findChild<Widget*>(name);
        require(widget != nullptr, "the widget exists");
        return *widget;
    }

    Canvas& canvas() { return find<Canvas>(); }
    void activate();
    /// Waits until jobs and animations have ended.
    void settle();
    /// To the widget that has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Picks the entry that starts with `text` from the box's pop-up list.
    void chooseInBox(const QString& name, const QString& text);
    /// Replaces what the field holds, and presses Return.
    void type(const QString& name, const QString& text);
    void clickButton(const QString& name);
    /// Types the path into the file dialog that is open.
    void answerFileDialog(const QString& path);
    void answerQuestion(int standardButton);
    /// Through the command palette.
    void runCommand(const QString& words);
    /// It gives up unsaved work.
    void open(const QString& path);

    /// In the canvas's viewport.
    QPoint placeOfNode(std::string_view name);
    QPoint placeOfEdge(std::string_view notation);
    void click(QPoint place, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint place);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Right-clicks, then clicks the entries that start with these texts, one menu after another.
    void chooseFromMenu(QPoint place, const QStringList& texts);
    void chooseFromOpenMenu(const QStringList& texts);

    /// Empty while the message bar is hidden.
    QString error();
    QString stepSentence();
    /// "name=value" for each row that the inspector has made.
    QStringList inspectorRows();

    Session session;
    MainWindow window{session};

private:
    /// The window becomes active again, unless the choice has opened a dialog.
    void settleAfterChoice();

    static void require(bool condition, const char* what)
    {
        if (!condition) {
            throw std::runtime_error(std::string("expected that ") + what);
        }
    }
};

} // namespace passlens::test
