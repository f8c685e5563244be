#pragma once

#include "core/trace/cursor.h"

#include <QWidget>

namespace passlens {

class Canvas;
class Session;

/// The left half of the side-by-side view: the graph before the changes. It has the canvas's layout and camera, and
/// hands the mouse over to it, so the two always pan and zoom together.
class BeforeView : public QWidget {
    Q_OBJECT

public:
    BeforeView(Canvas& canvas, Session& session);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Canvas& m_canvas;
    Session& m_session;
    std::optional<Cursor> m_start;
};

} // namespace passlens
