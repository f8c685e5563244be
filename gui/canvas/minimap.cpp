#include "gui/canvas/minimap.h"

#include "core/support/tr.h"
#include "gui/canvas/canvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace passlens {
namespace {

constexpr double smallestScale = 1.0 / 28;
constexpr int margin = 10;

} // namespace

Minimap::Minimap(Canvas& canvas, Session& session) : QWidget(&canvas), m_canvas(canvas), m_session(session)
{
    setAccessibleName(Tr::tr("Minimap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::PointingHandCursor);

    hide();
    connect(&canvas, &Canvas::viewChanged, this, &Minimap::follow);
}

Camera Minimap::cameraFor(QPointF viewCentre) const
{
    const QRectF bounds = m_session.scene()->bounds();
    Camera camera{{}, 1, size()};
    camera.scale = std::max(camera.scaleToFit(bounds), smallestScale);
    const QSizeF seen = camera.visibleArea().size();
    const auto slide = [](double offset, double length, double window) {
        return std::clamp(offset, -length / 2, length / 2) * std::max(0.0, 1 - window / length);
    };
    const QPointF offset = viewCentre - bounds.center();
    camera.centre = bounds.center() + QPointF(slide(offset.x(), bounds.width(), seen.width()),
                                              slide(offset.y(), bounds.height(), seen.height()));
    return camera;
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    const Camera camera = cameraFor(m_canvas.camera().centre);
    QPainter painter(this);
    m_canvas.paintView(painter, camera);
    QColor shade = theme.selection;
    shade.setAlphaF(0.1F);
    painter.setPen(theme.selection);
    painter.setBrush(shade);
    const QRectF inside = QRectF(rect()).adjusted(0, 0, -1, -1);
    painter.drawRect(camera.transform().mapRect(m_canvas.camera().visibleArea()) & inside.adjusted(1, 1, -1, -1));
    painter.setPen(theme.placeholder);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(inside);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    const Camera view = m_canvas.camera();
    if (const QPointF clicked = cameraFor(view.centre).toScene(event->position());
        !view.visibleArea().contains(clicked)) {
        m_canvas.setCamera({clicked, view.scale});
    }
    m_pressedAt = event->position();
    m_centreAtPress = m_canvas.camera().centre;
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    // The frame stays under the pointer, so crossing the minimap crosses the whole picture.
    const QRectF bounds = m_session.scene()->bounds();
    const double scale = cameraFor(m_centreAtPress).scale;
    const QPointF moved = event->position() - m_pressedAt;
    const QPointF distance(moved.x() * std::max(1 / scale, bounds.width() / width()),
                           moved.y() * std::max(1 / scale, bounds.height() / height()));
    m_canvas.setCamera({m_centreAtPress + distance, m_canvas.camera().scale});
}

void Minimap::follow()
{
    const Camera& view = m_canvas.camera();
    const QSize full =
        m_session.isOpen() && m_session.scope().presentation.isSideways ? QSize(220, 100) : QSize(112, 190);
    resize(full * std::clamp(0.4 * view.viewport.height() / full.height(), 0.6, 1.0)); // it must not hide a low view
    const bool isUseful = m_session.isOpen() && view.scale > 1.5 * smallestScale &&
                          view.scaleToFit(m_session.scene()->bounds()) < 0.8 * view.scale;
    setVisible(isUseful && view.viewport.width() > 3 * width() && view.viewport.height() > 1.5 * height());
    move(m_canvas.viewport()->geometry().bottomRight() - QPoint(width() + margin, height() + margin));
    update();
}

} // namespace passlens
