#include "gui/canvas/canvas_input.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/widgets/plain_text.h"

#include <QApplication>
#include <QRubberBand>
#include <QToolTip>
#include <QtEvents>

#include <cmath>

namespace passlens {
namespace {

bool extendsSelection(const QMouseEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

QString toolTipFor(const Model& model, const Elements& elements)
{
    constexpr std::size_t mostEdges = 8;
    QStringList lines;
    for (const NodeId node : elements.nodes()) {
        lines << titleOf(model.op(node)) << nameOf(model, node);
        if (!model.op(node).subgraphs.empty()) {
            lines << Tr::tr("Double-click to enter.");
        }
    }
    for (const EdgeId edge : std::span(elements.edges()).first(std::min(mostEdges, elements.edges().size()))) {
        lines << describeEdge(model, model.edge(edge));
    }
    if (elements.edges().size() > mostEdges) {
        lines << Tr::tr("and %1 more").arg(elements.edges().size() - mostEdges);
    } else if (const TensorDesc* tensor =
                   elements.edges().empty() ? nullptr : tensorOn(model, model.edge(elements.edges().front()))) {
        lines << describeTensor(*tensor);
    }
    return lines.join(u'\n');
}

} // namespace

CanvasInput::CanvasInput(Canvas& canvas, Session& session)
    : QObject(&canvas), m_canvas(canvas), m_session(session),
      m_band(new QRubberBand(QRubberBand::Rectangle, canvas.viewport()))
{
    canvas.viewport()->setMouseTracking(true);
    canvas.viewport()->installEventFilter(this);
    canvas.installEventFilter(this);
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::ContextMenu && m_session.isOpen()) { // the Menu key's goes to the canvas itself
        showMenu(*static_cast<QContextMenuEvent*>(event));
        return true;
    }
    return watched == m_band->parent() && handleViewportEvent(*event);
}

bool CanvasInput::handleViewportEvent(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& gesture = static_cast<QNativeGestureEvent&>(event);
            gesture.gestureType() == Qt::ZoomNativeGesture) {
            m_canvas.zoomBy(1 + gesture.value(), gesture.position());
        }
        return true;
    case QEvent::ToolTip:
        showToolTip(static_cast<QHelpEvent&>(event));
        return true;
    case QEvent::Leave:
        m_canvas.setHovered({});
        return false;
    default:
        return false;
    }
}

void CanvasInput::press(const QMouseEvent& event)
{
    m_pressedAt = event.position();
    m_pressedInScene = m_canvas.camera().toScene(m_pressedAt);
    m_drag = event.button() == Qt::LeftButton     ? Drag::Undecided
             : event.button() == Qt::MiddleButton ? Drag::Pan
                                                  : Drag::None;
    m_band->hide();
    if (event.button() == Qt::BackButton) {
        m_session.goBack();
    }
}

void CanvasInput::move(const QMouseEvent& event)
{
    if (m_drag == Drag::Undecided &&
        (event.position() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = extendsSelection(event) ? Drag::Band : Drag::Pan;
    }
    if (m_drag == Drag::Pan) {
        m_canvas.viewport()->setCursor(Qt::ClosedHandCursor);
        m_canvas.setCamera(m_canvas.camera().pinned(m_pressedInScene, event.position()));
    } else if (m_drag == Drag::Band) {
        m_band->setGeometry(
            QRectF(m_canvas.camera().toViewport(m_pressedInScene), event.position()).normalized().toRect());
        m_band->show();
    } else if (m_drag == Drag::None) {
        m_canvas.setHovered(m_canvas.hitAt(event.position()).elements);
    }
}

void CanvasInput::release(const QMouseEvent& event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    const Elements& selection = m_session.selection();
    m_canvas.viewport()->unsetCursor();
    m_band->hide();
    if (drag == Drag::Band) {
        const QRectF area = QRectF(m_pressedInScene, m_canvas.camera().toScene(event.position())).normalized();
        m_session.select(selection.with(nodesIn(*m_session.scene(), m_session.cursor(), area)));
    } else if (drag == Drag::Undecided) {
        const Elements hit = m_canvas.hitAt(m_pressedAt).elements;
        m_session.select(!extendsSelection(event)  ? hit
                         : selection.includes(hit) ? selection.without(hit)
                                                   : selection.with(hit));
    }
}

void CanvasInput::doubleClick(const QMouseEvent& event)
{
    const Hit hit = m_canvas.hitAt(event.position());
    if (event.button() != Qt::LeftButton || extendsSelection(event) || hit.elements.empty()) {
        press(event);
    } else if (hit.farEnd != none) {
        m_session.reveal({hit.farEnd});
    } else if (!hit.elements.nodes().empty()) {
        emit m_canvas.nodeActivated(hit.elements.nodes().front(), event.globalPosition().toPoint());
    }
}

void CanvasInput::wheel(const QWheelEvent& event)
{
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_canvas.zoomBy(std::pow(1.2, event.angleDelta().y() / 120.0), event.position());
        return;
    }
    QPointF pixels = event.pixelDelta().isNull() ? QPointF(event.angleDelta()) : QPointF(event.pixelDelta());
    pixels = event.modifiers().testFlag(Qt::ShiftModifier) ? pixels.transposed() : pixels;
    m_canvas.setCamera(m_canvas.camera().pinned(m_canvas.camera().toScene({}), pixels));
}

void CanvasInput::showMenu(const QContextMenuEvent& event)
{
    if (event.reason() == QContextMenuEvent::Mouse) {
        if (Elements hit = m_canvas.hitAt(event.pos()).elements; !m_session.selection().includes(hit)) {
            m_session.select(std::move(hit));
        }
    }
    emit m_canvas.menuRequested(event.globalPos());
}

void CanvasInput::showToolTip(const QHelpEvent& event)
{
    const Elements hit = m_canvas.hitAt(event.pos()).elements;
    QToolTip::showText(event.globalPos(), hit.empty() ? QString() : plainToolTip(toolTipFor(m_session.model(), hit)),
                       m_canvas.viewport(), QRect(event.pos() - QPoint(12, 12), QSize(24, 24)));
}

} // namespace passlens
