#include "gui/canvas/before_view.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "gui/canvas/canvas.h"
#include "gui/session/session.h"

#include <QApplication>
#include <QPainter>

namespace passlens {

BeforeView::BeforeView(Canvas& canvas, Session& session) : m_canvas(canvas), m_session(session)
{
    setAccessibleName(Tr::tr("The graph before the changes"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    hide();
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::traceChanged, this, [this] { m_start.reset(); });
}

bool BeforeView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease ||
                         type == QEvent::MouseMove || type == QEvent::Wheel;
    if (isMouse || type == QEvent::ToolTip) {
        const std::unique_ptr<QEvent> copy(event->clone());
        QApplication::sendEvent(m_canvas.viewport(), copy.get());
        return true;
    }
    return QWidget::event(event);
}

void BeforeView::paintEvent(QPaintEvent* /*event*/)
{
    const Trace& trace = m_session.trace();
    const int epoch = m_session.cursor().epoch();
    if (!m_start) {
        m_start.emplace(m_session.cursor().sharedTrace());
    }
    m_start->seek(epoch == 0 ? 0 : trace.laterEpochs[epoch - 1].firstPosition);
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().background);
    m_canvas.paintView(painter, m_canvas.camera(), &*m_start);
    Canvas::paintCaption(painter, m_session.showsOverlay() ? printable(m_session.comparison()->baseTitle.toStdString())
                                                           : Tr::tr("Before"));
    constexpr int gutter = 8; // or two boxes that the border cuts would read as one
    painter.fillRect(width() - gutter, 0, gutter, height(), Theme::current().placeholder);
}

} // namespace passlens
