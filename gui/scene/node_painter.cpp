#include "gui/scene/node_painter.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "core/support/tr.h"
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
            if (!frame.scene.visible().isSideways()) {
                surface.drawRect(rect, 0, frame.theme.background, {});
            }
            surface.drawText(rect.center(), label, Font::Label, frame.theme.mutedText);
        }
    }
}

void paintBorder(const Frame& frame, Surface& surface, int box)
{
    for (const bool isDownstream : {false, true}) {
        if (const QRectF rect = frame.scene.rectOfBorder(box, isDownstream); !rect.isNull()) {
            const Border& border = frame.scene.visible().borders.at(box);
            const int count = isDownstream ? border.downstream : border.upstream;
            const QStringView arrows = frame.scene.visible().isSideways() ? u"←→" : u"↑↓";
            surface.drawRect(rect, rect.height() / 2, frame.theme.background, {frame.theme.selection, 1.2});
            surface.drawText(rect.center(),
                             arrows[isDownstream ? 1 : 0] +
                                 (count > 99 ? QStringLiteral("99+") : u'+' + QString::number(count)),
                             Font::Label, frame.theme.selection);
        }
    }
}

bool isArriving(const Frame& frame, NodeId node)
{
    const Step* step = frame.cursor.currentStep();
    return frame.emphasis.arrival < 1 && step && frame.emphasis.step.hasNode(node) &&
           std::ranges::any_of(
               frame.cursor.trace().editsOf(*step),
               [node](const Edit& edit) {
                   return std::holds_alternative<NodeChanged>(edit) && std::get<NodeChanged>(edit).node == node;
               });
}

} // namespace

void paintHalos(const Frame& frame, Surface& surface, const QRectF& rect, const Halos& halos)
{
    const auto paintHalo = [&](double width, QColor fill, const Stroke& stroke) {
        width = std::max(width, 0.6 * width / frame.scale);
        surface.drawRect(rect + QMarginsF(width, width, width, width), cornerRadius + width, fill, stroke);
    };
    if (halos.isInStep) {
        paintHalo(6, frame.theme.tint(frame.theme.currentStep, 0.7), {});
    } else if (halos.isFound) {
        paintHalo(6, frame.theme.tint(frame.theme.found, 0.3), {});
    }
    if (halos.isSelected) {
        paintHalo(3, {}, {frame.theme.selection, std::max(2.0, 1.5 / frame.scale)});
    } else if (halos.isHovered) {
        paintHalo(2.5, frame.theme.tint(frame.theme.selection, 0.3), {});
    }
}

void paintNodeHalo(const Frame& frame, Surface& surface, int box)
{
    const NodeId node = frame.scene.visible().nodeOfBox[box];
    const Emphasis& emphasis = frame.emphasis;
    if (emphasis.leftOut == Change::Absent || frame.nodeChange(node) != Change::Absent) {
        paintHalos(frame, surface, frame.rectOfBox(box),
                   {emphasis.step.hasNode(node), emphasis.found.hasNode(node), emphasis.selected.hasNode(node),
                    emphasis.hovered.hasNode(node)});
    }
}

void paintNode(const Frame& frame, Surface& surface, int box)
{
    const Theme& theme = frame.theme;
    const NodeId node = frame.scene.visible().nodeOfBox[box];
    const QRectF rect = frame.rectOfBox(box);
    const Change change = frame.nodeChange(node);
    if (change == Change::Absent) {
        if (frame.emphasis.showsPlaceholders) {
            surface.drawRect(rect, cornerRadius, {}, {theme.tint(theme.edge, 0.75), 1.3, Stroke::Dash::Dotted});
        }
        return;
    }

    const Operator& op = frame.cursor.model().op(node);
    const QColor colour = frame.emphasis.colouring.ofNode(op, theme);
    const QColor changeColour = theme.colourOf(change);
    const double opacity = change == Change::Removed && !frame.marks ? 0.5
                           : isArriving(frame, node)                 ? frame.emphasis.arrival
                                                                     : 1;
    const QColor fill = theme.tint(colour, opacity * (frame.emphasis.colouring.mode() == ColourBy::Kind ? 0.13 : 0.28));
    const Stroke outline =
        changeColour.isValid() ? Stroke{theme.tint(changeColour, opacity), 1.8} : Stroke{theme.tint(colour, 0.8)};
    surface.beginNode(nameOf(frame.cursor.model(), node));
    if (!op.subgraphs.empty()) {
        surface.drawRect(rect.translated(3.5, 3.5), cornerRadius, fill,
                         outline); // a stack of cards: there is more inside
    }
    surface.drawRect(rect, cornerRadius, fill, outline);
    const VisibleGraph& visible = frame.scene.visible();
    paintText(frame, surface, op,
              rect.translated(0, visible.isSideways() ? -riseOfTitle(visible.outletsOfBox[box]) : 0), opacity);
    paintChangeBadge(frame, surface, rect.topRight() + QPointF(-1, 1), change);
    if (frame.emphasis.breakpoints.hasNode(node)) {
        surface.drawRect({rect.left() - 6, rect.center().y() - 6, 12, 12}, 6, theme.removed, {theme.background, 1.5});
    }
    if (frame.showsLabels() && !frame.isSliding(node)) {
        paintOutletLabels(frame, surface, box);
        paintEventBadge(frame, surface, box);
        paintGroupCaption(frame, surface, box);
    }
    if (frame.emphasis.annotated.hasNode(node)) {
        paintBadge(frame, surface, rect.bottomRight() + QPointF(-14, 1), Tr::tr("note"), theme.modified);
    }
    paintBorder(frame, surface, box);
    surface.endNode();
}

} // namespace passlens
