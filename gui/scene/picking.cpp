#include "gui/scene/picking.h"

#include <QLineF>

#include <cmath>
#include <limits>

namespace passlens {
namespace {

double distanceTo(const Route& route, QPointF point)
{
    const std::vector<QPointF> corners = route.polyline();
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const QPointF start = corners[index - 1];
        const QPointF run = corners[index] - start;
        const double share = QPointF::dotProduct(point - start, run) / std::max(1e-9, QPointF::dotProduct(run, run));
        nearest = std::min(nearest, QLineF(point, start + std::clamp(share, 0.0, 1.0) * run).length());
    }
    return nearest;
}

std::vector<EdgeId> edgesShownBy(const Scene& scene, const Cursor& cursor, int line)
{
    std::vector<EdgeId> edges = scene.visible().edgesOf(line);
    std::erase_if(edges, [&](EdgeId edge) { return cursor.edgeChange(edge) == Change::Absent; });
    return edges;
}

Hit hitOnTag(const Scene& scene, const Cursor& cursor, const EdgeTag& tag)
{
    std::vector<EdgeId> edges;
    std::vector<NodeId> farEnds;
    for (const int line : tag.edges) {
        for (const EdgeId id : edgesShownBy(scene, cursor, line)) {
            edges.push_back(id);
            farEnds.push_back((tag.atSource ? cursor.model().edge(id).to : cursor.model().edge(id).from).node);
        }
    }
    return {Elements({}, std::move(edges)), Elements(farEnds).nodes().size() == 1 ? farEnds.front() : none};
}

Hit hitOnBox(const Scene& scene, const Cursor& cursor, int box, QPointF point)
{
    const NodeId node = scene.visible().nodeOfBox[box];
    const QRectF& rect = scene.layout().boxes[box];
    if (const Caption* caption = scene.captionAt(box); caption && caption->rect.contains(point)) {
        return {.fold = caption->fold, .isOnFoldSign = true};
    }
    for (const bool isDownstream : {false, true}) {
        if (scene.rectOfBorder(box, isDownstream).contains(point)) {
            return {.border = node, .isDownstream = isDownstream};
        }
    }
    if (rect.contains(point) && node == none) {
        return {.fold = scene.visible().foldOfBox[box],
                .isOnFoldSign = point.x() < rect.left() + boxPadding + foldSignWidth};
    }
    if (rect.contains(point) && cursor.nodeChange(node) != Change::Absent) {
        return {Elements({node})};
    }
    for (const Outlet& outlet : scene.visible().outletsOfBox[box]) {
        if (scene.rectOf(box, outlet).contains(point)) {
            const std::span<const EdgeId> edges = cursor.model().edgesFrom({node, outlet.port});
            return {Elements({}, {edges.begin(), edges.end()})};
        }
    }
    return {};
}

} // namespace

Hit hitAt(const Scene& scene, const Cursor& cursor, QPointF point, double tolerance)
{
    const QRectF near = QRectF(point, QSizeF()).adjusted(-tolerance, -tolerance, tolerance + 1, tolerance + 1);
    Hit hit;
    scene.boxes().forEachIn(near, [&](int box) { hit = hit.empty() ? hitOnBox(scene, cursor, box, point) : hit; });
    if (!hit.empty()) {
        return hit;
    }
    double nearest = tolerance;
    const auto consider = [&](double distance, const auto& candidate) {
        if (Hit found = distance <= nearest ? candidate() : Hit(); !found.empty()) {
            nearest = distance;
            hit = std::move(found);
        }
    };
    scene.lines().forEachIn(near, [&](int line) {
        consider(distanceTo(scene.layout().routes[line], point),
                 [&] { return Hit{Elements({}, edgesShownBy(scene, cursor, line))}; });
    });
    scene.tags().forEachIn(near, [&](int index) {
        const EdgeTag& tag = scene.layout().tags[index];
        consider(tag.rect.contains(point) ? 0 : distanceTo(tag.stub, point),
                 [&] { return hitOnTag(scene, cursor, tag); });
    });
    return hit;
}

Elements nodesIn(const Scene& scene, const Cursor& cursor, const QRectF& area)
{
    std::vector<NodeId> nodes;
    scene.boxes().forEachIn(area, [&](int box) {
        if (scene.layout().boxes[box].intersects(area)) {
            std::ranges::copy_if(scene.visible().nodesOf(box), std::back_inserter(nodes),
                                 [&](NodeId node) { return cursor.nodeChange(node) != Change::Absent; });
        }
    });
    return Elements(std::move(nodes));
}

NodeId centralNode(const Scene& scene, const QRectF& area, const std::function<bool(NodeId)>& accept)
{
    NodeId central = none;
    double nearest = std::numeric_limits<double>::infinity();
    scene.boxes().forEachIn(area, [&](int box) {
        const double distance = (scene.layout().boxes[box].center() - area.center()).manhattanLength();
        if (distance < nearest && accept(scene.visible().anchorOf(box))) {
            nearest = distance;
            central = scene.visible().anchorOf(box);
        }
    });
    return central;
}

} // namespace passlens
