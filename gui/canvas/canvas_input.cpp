#include "gui/canvas/canvas_input.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/session/navigator.h"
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
    if (event.button() == Qt::BackButton || event.button() == Qt::ForwardButton) {
        m_session.navigator().go(event.button() == Qt::BackButton ? Direction::Backward : Direction::Forward);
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
        m_canvas.setHovered(m_canvas.hitAt(event.position()));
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
        click(m_canvas.hitAt(m_pressedAt), extendsSelection(event));
    }
}

void CanvasInput::click(const Hit& hit, bool extends)
{
    m_hasJustChangedScene = hit.isOnFoldSign || hit.border != none;
    if (hit.isOnFoldSign) {
        m_session.navigator().setFoldOpen(hit.fold, m_session.scene()->visible().boxOfFold[hit.fold] != none);
    } else if (hit.border != none) {
        m_session.navigator().grow(hit.border, hit.isDownstream ? Reach::Downstream : Reach::Upstream);
    } else {
        const Elements& selection = m_session.selection();
        const Elements elements = elementsOf(hit);
        m_session.select(!extends                       ? elements
                         : selection.includes(elements) ? selection.without(elements)
                                                        : selection.with(elements));
    }
}

Elements CanvasInput::elementsOf(const Hit& hit) const
{
    return hit.fold == none ? hit.elements : Elements(m_session.scene()->visible().folds->nodesIn(hit.fold));
}

void CanvasInput::doubleClick(const QMouseEvent& event)
{
    if (std::exchange(m_hasJustChangedScene, false)) {
        return;
    }
    const Hit hit = m_canvas.hitAt(event.position());
    if (event.button() != Qt::LeftButton || extendsSelection(event) || hit.empty()) {
        press(event);
    } else if (hit.fold != none) {
        m_session.select({});
        m_session.navigator().setFoldOpen(hit.fold, true);
    } else if (hit.farEnd != none) {
        m_session.navigator().jumpTo(hit.farEnd);
    } else if (!hit.elements.nodes().empty()) {
        emit m_canvas.nodeActivated(hit.elements.nodes().front(), event.globalPosition().toPoint());
    } else if (hit.elements.edges().size() == 1) {
        // To the end that is farther from the pointer.
        const Edge& edge = m_session.model().edge(hit.elements.edges().front());
        m_session.navigator().jumpTo(std::ranges::max(edge.from.node, edge.to.node, {}, [&](NodeId node) {
            return (m_session.scene()->rectOf(node).center() - m_canvas.camera().toScene(event.position()))
                .manhattanLength();
        }));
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
        if (Elements hit = elementsOf(m_canvas.hitAt(event.pos())); !m_session.selection().includes(hit)) {
            m_session.select(std::move(hit));
        }
    }
    const std::vector<NodeId>& selected = m_session.selection().nodes();
    const QRectF box = event.reason() == QContextMenuEvent::Mouse || selected.empty()
                           ? QRectF()
                           : m_session.scene()->rectOf(selected.front());
    const bool isAtBox = !box.isNull() && m_canvas.camera().visibleArea().contains(box.center());
    emit m_canvas.menuRequested(
        isAtBox ? m_canvas.viewport()->mapToGlobal(m_canvas.camera().toViewport(box.center()).toPoint())
                : event.globalPos());
}

void CanvasInput::showToolTip(const QHelpEvent& event)
{
    const Hit hit = m_canvas.hitAt(event.pos());
    const VisibleGraph& visible = m_session.scene()->visible();
    const QString text = hit.fold != none ? visible.folds->pathOf(hit.fold) + u'\n' +
                                                (visible.boxOfFold[hit.fold] != none ? Tr::tr("Double-click to open.")
                                                                                     : Tr::tr("Click to close."))
                         : hit.border != none ? Tr::tr("Click to show these neighbours.")
                                              : toolTipFor(m_session.model(), hit.elements);
    QToolTip::showText(event.globalPos(), plainToolTip(text), m_canvas.viewport(),
                       QRect(event.pos() - QPoint(12, 12), QSize(24, 24)));
}

} // namespace passlens
