#include "gui/scene/event_painter.h"

#include "core/support/tr.h"
#include "gui/scene/badge.h"

#include <QLineF>

namespace passlens {

void paintEventLinks(const Frame& frame, Surface& surface)
{
    constexpr double longestPlainLink = 700;
    const Emphasis& emphasis = frame.emphasis;
    const auto standsOut = [&](NodeId node) {
        return emphasis.selected.hasNode(node) || emphasis.hovered.hasNode(node);
    };
    for (const auto& [node, end] : frame.scene.visible().events) {
        const QRectF send = frame.scene.rectOf(node);
        const QRectF receive = frame.scene.rectOf(end.partner);
        if (!end.sends || send.isNull() || receive.isNull() || !frame.area.intersects(send | receive)) {
            continue;
        }
        const QPointF start(send.center().x(), send.bottom());
        const QPointF tip(receive.center().x(), receive.top());
        const bool isLit = standsOut(node) || standsOut(end.partner);
        if (isLit || QLineF(start, tip).length() <= longestPlainLink) {
            const QColor colour = frame.theme.colourOf(OperatorKind::ControlFlow);
            Route route(start);
            route.curveTo(start + QPointF(0, 70), tip - QPointF(0, 70), tip);
            surface.drawRoute(route, {colour, isLit ? 2.6 : 1.5, Stroke::Dash::Dotted});
            surface.drawConvexPolygon(std::array{tip, tip + QPointF(4, -7), tip + QPointF(-4, -7)}, colour);
        }
    }
}

void paintEventBadge(const Frame& frame, Surface& surface, int box)
{
    const VisibleGraph& visible = frame.scene.visible();
    if (const auto end = visible.events.find(visible.nodeOfBox[box]); end != visible.events.end()) {
        const QRectF& rect = frame.scene.layout().boxes[box];
        paintBadge(frame, surface, {rect.right() - 22, rect.bottom() + 3}, Tr::tr("event %1").arg(end->second.event),
                   frame.theme.colourOf(OperatorKind::ControlFlow));
    }
}

} // namespace passlens
