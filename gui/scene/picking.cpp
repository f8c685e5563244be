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

Hit hitOnTag(const Scene& scene, const Cursor& cursor, const EdgeTag& tag)
{
    std::vector<EdgeId> edges;
    std::vector<NodeId> farEnds;
    for (const int line : tag.edges) {
        if (const EdgeId id = scene.visible().edgeOfLine[line]; cursor.edgeChange(id) != Change::Absent) {
            edges.push_back(id);
            farEnds.push_back((tag.atSource ? cursor.model().edge(id).to : cursor.model().edge(id).from).node);
        }
    }
    return {Elements({}, std::move(edges)), Elements(farEnds).nodes().size() == 1 ? farEnds.front() : none};
}

Elements hitOnBox(const Scene& scene, const Cursor& cursor, int box, QPointF point)
{
    const NodeId node = scene.visible().nodeOfBox[box];
    if (scene.layout().boxes[box].contains(point) && cursor.nodeChange(node) != Change::Absent) {
        return Elements({node});
    }
    for (const Outlet& outlet : scene.visible().outletsOfBox[box]) {
        if (scene.rectOf(box, outlet).contains(point)) {
            const std::span<const EdgeId> edges = cursor.model().edgesFrom({node, outlet.port});
            return Elements({}, {edges.begin(), edges.end()});
        }
    }
    return {};
}

} // namespace

Hit hitAt(const Scene& scene, const Cursor& cursor, QPointF point, double tolerance)
{
    const QRectF near = QRectF(point, QSizeF()).adjusted(-tolerance, -tolerance, tolerance + 1, tolerance + 1);
    Hit hit;
    scene.boxes().forEachIn(near,
                            [&](int box) { hit.elements = hit.elements.with(hitOnBox(scene, cursor, box, point)); });
    if (!hit.elements.empty()) {
        return hit;
    }
    double nearest = tolerance;
    const auto consider = [&](double distance, Hit candidate) {
        if (distance <= nearest && !candidate.elements.empty()) {
            nearest = distance;
            hit = std::move(candidate);
        }
    };
    scene.lines().forEachIn(near, [&](int line) {
        if (const EdgeId edge = scene.visible().edgeOfLine[line]; cursor.edgeChange(edge) != Change::Absent) {
            consider(distanceTo(scene.layout().routes[line], point), {Elements({}, {edge})});
        }
    });
    scene.tags().forEachIn(near, [&](int index) {
        const EdgeTag& tag = scene.layout().tags[index];
        consider(tag.rect.contains(point) ? 0 : distanceTo(tag.stub, point), hitOnTag(scene, cursor, tag));
    });
    return hit;
}

Elements nodesIn(const Scene& scene, const Cursor& cursor, const QRectF& area)
{
    std::vector<NodeId> nodes;
    scene.boxes().forEachIn(area, [&](int box) {
        const NodeId node = scene.visible().nodeOfBox[box];
        if (scene.layout().boxes[box].intersects(area) && cursor.nodeChange(node) != Change::Absent) {
            nodes.push_back(node);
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
        if (distance < nearest && accept(scene.visible().nodeOfBox[box])) {
            nearest = distance;
            central = scene.visible().nodeOfBox[box];
        }
    });
    return central;
}

} // namespace passlens
