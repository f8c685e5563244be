#pragma once

#include "core/graph/elements.h"
#include "gui/scene/picking.h"

#include <QObject>
#include <QPointF>

class QContextMenuEvent;
class QHelpEvent;
class QMouseEvent;
class QRubberBand;
class QWheelEvent;

namespace passlens {

class Canvas;
class Session;

/// What the mouse does on the canvas, which owns this object.
class CanvasInput : public QObject {
public:
    CanvasInput(Canvas& canvas, Session& session);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { None, Undecided, Pan, Band };

    bool handleViewportEvent(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void click(const Hit& hit, bool extends);
    Elements elementsOf(const Hit& hit) const;
    void doubleClick(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    void showMenu(const QContextMenuEvent& event);
    void showToolTip(const QHelpEvent& event);

    Canvas& m_canvas;
    Session& m_session;
    QRubberBand* m_band;
    Drag m_drag = Drag::None;
    /// The second click of a double click would then land on something else.
    bool m_hasJustChangedScene = false;
    QPointF m_pressedAt;
    QPointF m_pressedInScene;
};

} // namespace passlens
