#include "gui/canvas/place_keeping.h"

#include "gui/scene/picking.h"

namespace passlens {
namespace {

NodeId anyCentralNode(const Scene& scene, const QRectF& area)
{
    return centralNode(scene, area, [](NodeId) { return true; });
}

Camera transposed(const Camera& camera)
{
    return {camera.centre.transposed(), camera.scale, camera.viewport.transposed()};
}

} // namespace

Camera firstCamera(const Scene& scene, QSizeF viewport)
{
    const bool isSideways = scene.visible().isSideways();
    const auto inFlow = [isSideways](const QRectF& rect) { return isSideways ? transposed(rect) : rect; };
    const QRectF bounds = inFlow(scene.bounds());
    Camera camera{{}, 1, isSideways ? viewport.transposed() : viewport};
    if (scene.visible().scope.beside.empty()) {
        const NodeId start = anyCentralNode(scene, inFlow({bounds.topLeft(), QSizeF(bounds.width(), 100)}));
        camera = camera.atFirstSightOf(bounds, inFlow(scene.rectOf(start)).center().x());
    } else { // all the branches, as long as their types can be read
        camera.scale = std::clamp(camera.viewport.width() / bounds.width(), 0.4, 1.0);
        camera = camera.pinned({bounds.center().x(), bounds.top()}, {camera.viewport.width() / 2, 10});
    }
    return isSideways ? transposed(camera) : camera;
}

Viewpoint viewpointOf(const Scene& scene, const Camera& camera, NodeId anchor)
{
    const bool isChosen = scene.visible().boxOf(anchor) != none;
    anchor = isChosen ? anchor : anyCentralNode(scene, camera.visibleArea());
    const QPointF offset = (scene.rectOf(anchor).center() - camera.centre) * camera.scale;
    const bool isInView = camera.visibleArea().contains(scene.rectOf(anchor).center());
    return {anchor, isInView || !isChosen ? offset : QPointF(), camera.scale};
}

Camera cameraAt(const Scene& scene, const Viewpoint& viewpoint, QSizeF viewport)
{
    const QRectF anchor = scene.rectOf(viewpoint.anchor);
    return anchor.isNull() ? firstCamera(scene, viewport)
                           : Camera{anchor.center() - viewpoint.offset / viewpoint.scale, viewpoint.scale, viewport};
}

Camera SceneChange::cameraKeepingPlace(const Camera& camera, const Elements& selectedBefore,
                                       const Elements& selectedAfter) const
{
    const QRectF area = camera.visibleArea();
    const auto isSelected = [&](NodeId node) { return selectedAfter.hasNode(successorOf(node)); };
    // Of several nodes that have been fused into the selected one, the one that was selected itself.
    NodeId anchor =
        centralNode(before, area, [&](NodeId node) { return isSelected(node) && selectedBefore.hasNode(node); });
    anchor = anchor == none ? centralNode(before, area, isSelected) : anchor;
    anchor =
        anchor == none ? centralNode(before, area, [this](NodeId node) { return successorOf(node) != none; }) : anchor;
    return anchor == none ? camera
                          : camera.pinned(after.rectOf(successorOf(anchor)).center(),
                                          camera.toViewport(before.rectOf(anchor).center()));
}

QHash<int, QPointF> SceneChange::slides(const Camera& cameraBefore, const Camera& cameraAfter) const
{
    constexpr qsizetype mostSliding = 500;
    QHash<int, QPointF> distances;
    before.boxes().forEachIn(cameraBefore.visibleArea(), [&](int box) {
        if (const NodeId node = distances.size() < mostSliding ? successorOf(before.visible().anchorOf(box)) : none;
            node != none) {
            const QPointF distance = cameraAfter.toScene(cameraBefore.toViewport(before.layout().boxes[box].center())) -
                                     after.rectOf(node).center();
            if (distance.manhattanLength() > 1) {
                distances.insert(after.visible().boxOf(node), distance);
            }
        }
    });
    return distances;
}

} // namespace passlens
