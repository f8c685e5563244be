#pragma once

#include "core/graph/elements.h"
#include "gui/canvas/camera.h"
#include "gui/session/navigator.h"

#include <QHash>

/// Where the camera goes when one scene replaces another.
namespace passlens {

Camera firstCamera(const Scene& scene, QSizeF viewport);

/// With `anchor` = none, the node nearest to the middle is taken. The anchor is kept within the view.
Viewpoint viewpointOf(const Scene& scene, const Camera& camera, NodeId anchor);
Camera cameraAt(const Scene& scene, const Viewpoint& viewpoint, QSizeF viewport);

struct SceneChange {
    const Scene& before;
    const Scene& after;
    /// The node of the new scene that stands for one of the old, or `none`.
    std::function<NodeId(NodeId)> successorOf;

    /// One node stays where it is on the screen: a selected one if there is one in view.
    Camera cameraKeepingPlace(const Camera& camera, const Elements& selectedBefore,
                              const Elements& selectedAfter) const;
    /// For the boxes in view, how far each is from where it stood on the screen.
    QHash<int, QPointF> slides(const Camera& cameraBefore, const Camera& cameraAfter) const;
};

} // namespace passlens
