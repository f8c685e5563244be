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
    if (chart.marker && chart.marker != m_chart.marker && hasFocus()) { // the arrow keys take the view along
        const double span = m_to - m_from;
        const double marker = chart.marker->x() / chart.xEnd;
        showRange(marker < m_from || marker > m_to ? marker - span / 2 : m_from, span);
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
    if (event->type() == QEvent::ShortcutOverride && actionOf(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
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
    showRange(0, 1);
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0),
           std::clamp(plot().toValue(event->position()).x() / m_chart.xEnd, m_from, m_to));
    showRange(m_from - event->angleDelta().x() / 1200.0 * (m_to - m_from), m_to - m_from);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    if (const std::function<void()> action = actionOf(*event)) {
        action();
    } else {
        QWidget::keyPressEvent(event);
    }
}

std::function<void()> ChartView::actionOf(const QKeyEvent& key)
{
    if (m_chart.series.empty() || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return nullptr;
    }
    const int direction = key.key() == Qt::Key_Left || key.key() == Qt::Key_Minus ? -1 : 1;
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (key.modifiers().testFlag(Qt::ShiftModifier)) {
            return [=, this] { showRange(m_from + direction * (m_to - m_from) / 4, m_to - m_from); };
        }
        return [=, this] { emit stepped(direction); };
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        return [=, this] { zoomBy(std::pow(2, direction), centreOfInterest()); };
    case Qt::Key_F:
        return [this] { showRange(0, 1); };
    default:
        return nullptr;
    }
}

void ChartView::zoomBy(double factor, double anchor)
{
    const double span = std::clamp((m_to - m_from) / factor, std::min(1.0, 8 / m_chart.xEnd), 1.0);
    showRange(anchor - (anchor - m_from) * span / (m_to - m_from), span);
}

void ChartView::showRange(double from, double span)
{
    m_from = std::max(0.0, std::min(from, 1 - span));
    m_to = m_from + span;
    update();
}

double ChartView::centreOfInterest() const
{
    const double marker = m_chart.marker ? m_chart.marker->x() / m_chart.xEnd : -1;
    return marker >= m_from && marker <= m_to ? marker : (m_from + m_to) / 2;
}

} // namespace passlens
