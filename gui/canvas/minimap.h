#pragma once

#include "gui/canvas/camera.h"

#include <QWidget>

namespace passlens {

class Canvas;
class Session;

/// An overview in a corner of the canvas, shown while the picture does not fit. A graph that would shrink to a
/// hairline is shown in part, and slides along as in a code editor's minimap.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Canvas& canvas, Session& session);

    /// The minimap's own view while the canvas is centred on `viewCentre`.
    Camera cameraFor(QPointF viewCentre) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void follow();

    Canvas& m_canvas;
    Session& m_session;
    QPointF m_pressedAt;
    QPointF m_centreAtPress;
};

} // namespace passlens
