#pragma once

#include "core/layout/route.h"
#include "core/support/job_control.h"

#include <QRectF>

#include <optional>

/// Boxes and edges in, positions and curves out. docs/layout.md explains the method.
namespace passlens {

class DotPool;

/// Below each box, edges run straight down for this long, which leaves room for a label.
inline constexpr double exitZoneHeight = 22;

struct LayoutEdge {
    int from = 0;
    int to = 0;
    /// Where it leaves the bottom of its box, measured from the middle. Nothing lets the layout choose.
    std::optional<double> exit;
};

struct LayoutGraph {
    std::vector<QSizeF> boxes;
    std::vector<LayoutEdge> edges;
    /// The box that the user looks at. Its surroundings are laid out first.
    int focus = 0;
    /// The layout will be transposed. Its tags must then stand on end, to lie flat afterwards.
    bool isSideways = false;
};

/// Stands at one end of edges that are too long, or too many, to draw.
struct EdgeTag {
    QRectF rect;
    bool atSource = false;
    std::vector<int> edges;
    /// Between the tag and its box, in the direction of the edges.
    Route stub;
};

struct Layout {
    std::vector<QRectF> boxes;
    /// From source to target. Empty for an edge that has a tag at each end instead.
    std::vector<Route> routes;
    std::vector<EdgeTag> tags;
    QRectF bounds;
    /// How many parts are in a plain arrangement because Graphviz failed on them.
    int failedParts = 0;
};

inline QRectF transposed(const QRectF& rect)
{
    return {rect.topLeft().transposed(), rect.size().transposed()};
}

/// With x and y exchanged.
Layout transposed(Layout layout);

/// If Graphviz takes long, `onPreview` first gets a layout with the unfinished parts in a plain arrangement.
Layout layOut(const LayoutGraph& graph, DotPool& pool, const JobControl& control = {},
              const std::function<void(Layout)>& onPreview = {});

} // namespace passlens
