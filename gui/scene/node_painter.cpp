#include "gui/scene/node_painter.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "gui/scene/badge.h"

#include "gui/scene/event_painter.h"
#include "gui/scene/group_painter.h"
#include <QMarginsF>

namespace passlens {
namespace {

constexpr double cornerRadius = 6;

void paintText(const Frame& frame, Surface& surface, const Operator& op, const QRectF& rect, double opacity)
{
    const double room = rect.width() - 2 * boxPadding;
    const bool showsName = !op.name.empty() && op.name != op.type && frame.showsLabels();
    surface.drawText(rect.center() - QPointF(0, showsName ? 7 : 0),
                     elided(titleOf(op), Font::Title, room, Qt::ElideRight), Font::Title,
                     frame.theme.tint(frame.theme.text, opacity));
    if (showsName) {
        // Names in one graph share their beginnings.
        surface.drawText(rect.center() + QPointF(0, 8), elided(printable(op.name), Font::Name, room, Qt::ElideLeft),
                         Font::Name, frame.theme.tint(frame.theme.mutedText, opacity));
    }
}

void paintOutletLabels(const Frame& frame, Surface& surface, int box)
{
    const NodeId node = frame.scene.visible().nodeOfBox[box];
    const Model& model = frame.cursor.model();
    for (const Outlet& outlet : frame.scene.visible().outletsOfBox[box]) {
        const QString label = outletLabel(model.op(node), outlet.port, outlet.width);
        if (!label.isEmpty() && !model.edgesFrom({node, outlet.port}).empty()) {
            const QRectF rect = frame.scene.rectOf(box, outlet);
            surface.drawRect(rect, 0, frame.theme.background, {});
            surface.drawText(rect.center(), label, Font::Label, frame.theme.mutedText);
        }
    }
}

bool isArriving(const Frame& frame, NodeId node)
{
    const Step* step = frame.cursor.currentStep();
    return frame.emphasis.arrival < 1 && step && frame.emphasis.step.hasNode(node) &&
           std::ranges::any_of(frame.cursor.trace().editsOf(*step), [node](const Edit& edit) {
               return std::holds_alternative<NodeChanged>(edit) && std::get<NodeChanged>(edit).node == node;
           });
}

} // namespace

void paintNodeHalo(const Frame& frame, Surface& surface, int box)
{
    const NodeId node = frame.scene.visible().nodeOfBox[box];
    const QRectF rect = frame.rectOfBox(box);
    if (frame.emphasis.leftOut != Change::Absent && frame.nodeChange(node) == Change::Absent) {
        return;
    }
    // Far out, a halo keeps its size on screen, so that what it marks can still be found.
    const auto paintHalo = [&](double width, QColor fill, const Stroke& stroke) {
        width = std::max(width, 0.6 * width / frame.scale);
        surface.drawRect(rect + QMarginsF(width, width, width, width), cornerRadius + width, fill, stroke);
    };
    if (frame.emphasis.step.hasNode(node)) {
        paintHalo(6, frame.theme.tint(frame.theme.currentStep, 0.7), {});
    }
    if (frame.emphasis.selected.hasNode(node)) {
        paintHalo(3, {}, {frame.theme.selection, std::max(2.0, 1.5 / frame.scale)});
    } else if (frame.emphasis.hovered.hasNode(node)) {
        paintHalo(2.5, frame.theme.tint(frame.theme.selection, 0.3), {});
    }
}

void paintNode(const Frame& frame, Surface& surface, int box)
{
    const Theme& theme = frame.theme;
    const NodeId node = frame.scene.visible().nodeOfBox[box];
    const QRectF rect = frame.rectOfBox(box);
    const Change change = frame.nodeChange(node);
    if (change == Change::Absent) {
        if (frame.emphasis.showsPlaceholders && frame.showsShapes()) {
            surface.drawRect(rect, cornerRadius, {}, {theme.tint(theme.edge, 0.75), 1.3, Stroke::Dash::Dotted});
        }
        return;
    }

    const Operator& op = frame.cursor.model().op(node);
    const QColor colour = frame.emphasis.colouring.ofNode(op, theme);
    const QColor changeColour = theme.colourOf(change);
    if (!frame.showsShapes()) {
        surface.drawRect(rect, 0, changeColour.isValid() ? changeColour : theme.tint(colour, 0.7), {});
        return;
    }

    const double opacity = change == Change::Removed && !frame.marks ? 0.5
                           : isArriving(frame, node)                 ? frame.emphasis.arrival
                                                                     : 1;
    const QColor fill = theme.tint(colour, opacity * (!frame.showsText()                                  ? 0.45
                                                      : frame.emphasis.colouring.mode() == ColourBy::Kind ? 0.13
                                                                                                          : 0.28));
    const Stroke outline =
        changeColour.isValid() ? Stroke{theme.tint(changeColour, opacity), 1.8} : Stroke{theme.tint(colour, 0.8)};
    surface.beginNode(nameOf(frame.cursor.model(), node));
    if (!op.subgraphs.empty()) {
        surface.drawRect(rect.translated(3.5, 3.5), cornerRadius, fill,
                         outline); // a stack of cards: there is more inside
    }
    surface.drawRect(rect, cornerRadius, fill, outline);
    if (frame.showsText()) {
        paintText(frame, surface, op, rect, opacity);
        paintChangeBadge(frame, surface, rect.topRight() + QPointF(-1, 1), change);
        if (frame.emphasis.breakpoints.hasNode(node)) {
            surface.drawRect({rect.left() - 6, rect.center().y() - 6, 12, 12}, 6, theme.removed,
                             {theme.background, 1.5});
        }
    }
    if (frame.showsLabels() && !frame.isSliding(node)) {
        paintOutletLabels(frame, surface, box);
        paintEventBadge(frame, surface, box);
        paintGroupCaption(frame, surface, box);
    }
    surface.endNode();
}

} // namespace passlens
