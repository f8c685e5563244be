#include "gui/charts/chart_view.h"

#include "gui/widgets/plain_text.h"

#include <QPainter>
#include <QToolTip>
#include <QtEvents>

#include <cmath>

namespace passlens {

ChartView::ChartView()
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setChart(Chart chart, QString hint)
{
    if (chart.xTitle != m_chart.xTitle || std::abs(chart.xEnd - m_chart.xEnd) > 0.2 * chart.xEnd) {
        m_from = 0;
        m_to = 1;
    }
    m_chart = std::move(chart);
    m_hint = std::move(hint);
    update();
}

Plot ChartView::plot() const
{
    return {m_chart, rect(), m_from * m_chart.xEnd, m_to * m_chart.xEnd};
}

bool ChartView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_chart.series.empty()) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QString text = describe(plot().toValue(help.pos()));
    QToolTip::showText(help.globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (m_chart.series.empty()) {
        painter.fillRect(rect(), theme.background);
        painter.setPen(theme.mutedText);
        painter.drawText(rect().adjusted(30, 0, -30, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        return;
    }
    QtSurface surface(painter, m_glyphs);
    plot().paint(theme, surface);
    if (hasFocus()) {
        surface.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 0, {}, {theme.tint(theme.selection, 0.5)});
    }
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::LeftButton && !m_chart.series.empty()) {
        emit picked(plot().toValue(event->position()));
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_chart.xIsBytes) { // dragging across plans would run each of them
        mousePressEvent(event);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_from = 0;
    m_to = 1;
    update();
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    const double anchor = std::clamp(plot().toValue(event->position()).x() / m_chart.xEnd, m_from, m_to);
    const double span = std::clamp((m_to - m_from) * std::pow(0.8, event->angleDelta().y() / 120.0),
                                   std::min(1.0, 8 / m_chart.xEnd), 1.0);
    const double pan = -event->angleDelta().x() / 1200.0 * span;
    m_from = std::clamp(anchor - (anchor - m_from) * span / (m_to - m_from) + pan, 0.0, 1 - span);
    m_to = m_from + span;
    update();
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) && !m_chart.series.empty()) {
        emit stepped(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace passlens
