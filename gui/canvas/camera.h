#pragma once

#include <QRectF>
#include <QTransform>

namespace passlens {

/// Which part of a scene a viewport shows. Viewport coordinates are device-independent pixels.
struct Camera {
    QPointF centre;
    double scale = 1;
    QSizeF viewport;

    QPointF toScene(QPointF point) const;
    QPointF toViewport(QPointF point) const;
    QTransform transform() const;
    QRectF visibleArea() const;
    double scaleToFit(const QRectF& area) const;

    /// With `scenePoint` under `viewportPoint`.
    Camera pinned(QPointF scenePoint, QPointF viewportPoint) const;
    /// Not so far away that the scene leaves the view.
    Camera keptOn(const QRectF& bounds) const;
    /// The least move that shows `all` legibly, or else `main`.
    Camera revealing(const QRectF& all, const QRectF& main) const;
    /// The whole scene if that can be read, and otherwise its top, around `startX`.
    Camera atFirstSightOf(const QRectF& bounds, double startX) const;
    /// On the way to `other`.
    Camera towards(const Camera& other, double share) const;
};

} // namespace passlens
