#pragma once

#include "core/graph/elements.h"
#include "core/trace/cursor.h"
#include "gui/scene/colouring.h"
#include "gui/scene/scene.h"
#include "gui/scene/theme.h"

#include <QHash>

namespace passlens {

/// What stands out in a picture, besides the changes that the run has made.
struct Emphasis {
    Elements selected;
    Elements hovered;
    /// The edges that the user has picked for swapping.
    Elements picked;
    Elements breakpoints;
    /// The footprint of the current step.
    Elements step;
    Elements found;
    Elements annotated;
    Elements liveAtPeak;
    FoldId hoveredFold = none;
    Colouring colouring;
    /// How far the edits of that step have faded in, from 0 to 1.
    double arrival = 1;
    /// Outlines the places that are kept for nodes still to come.
    bool showsPlaceholders = false;
    /// Boxes on their way from where they stood in another scene, each with the distance that it had to go.
    QHash<int, QPointF> slides;
    /// In a side-by-side view, each side leaves out what only the other has.
    Change leftOut = Change::Absent;
};

/// Everything that decides what a picture shows.
struct Frame {
    const Scene& scene;
    const Cursor& cursor;
    const Theme& theme;
    const Emphasis& emphasis;
    /// Only what touches this part of the scene is drawn.
    QRectF area;
    /// Pixels to a unit of the scene. Detail that would be too small to see is left out.
    double scale = 1;

    /// Whose changes are marked, if not those of `cursor`.
    const Cursor* marks = nullptr;
    /// Edges that do not stand out are then drawn as hairlines.
    bool isCrowded = false;

    Change shown(Change change) const { return change == emphasis.leftOut ? Change::Absent : change; }
    Change nodeChange(NodeId node) const { return shown((marks ? *marks : cursor).nodeChange(node)); }
    Change edgeChange(EdgeId edge) const { return shown((marks ? *marks : cursor).edgeChange(edge)); }
    bool isSliding(NodeId node) const
    {
        return emphasis.arrival < 1 && emphasis.slides.contains(scene.visible().boxOf(node));
    }
    QRectF rectOfBox(int box) const
    {
        return scene.layout().boxes[box].translated(emphasis.slides.value(box) * (1 - emphasis.arrival));
    }
    bool showsLabels() const { return scale >= 0.5; }
};

} // namespace passlens
