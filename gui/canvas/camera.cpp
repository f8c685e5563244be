#include "gui/canvas/camera.h"

#include <QMarginsF>

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

constexpr double smallestLegibleScale = 0.7;

QPointF middleOf(QSizeF size)
{
    return {size.width() / 2, size.height() / 2};
}

} // namespace

QPointF Camera::toScene(QPointF point) const
{
    return centre + (point - middleOf(viewport)) / scale;
}

QPointF Camera::toViewport(QPointF point) const
{
    return (point - centre) * scale + middleOf(viewport);
}

QTransform Camera::transform() const
{
    const QPointF origin = toViewport({});
    return {scale, 0, 0, scale, std::round(origin.x()), std::round(origin.y())};
}

QRectF Camera::visibleArea() const
{
    return {toScene({}), viewport / scale};
}

double Camera::scaleToFit(const QRectF& area) const
{
    return std::min(std::max(1.0, viewport.width()) / area.width(), std::max(1.0, viewport.height()) / area.height());
}

Camera Camera::pinned(QPointF scenePoint, QPointF viewportPoint) const
{
    return {centre + scenePoint - toScene(viewportPoint), scale, viewport};
}

Camera Camera::keptOn(const QRectF& bounds) const
{
    const QPointF slack = 0.4 * middleOf(viewport) / scale * 2;
    return {{std::clamp(centre.x(), bounds.left() - slack.x(), bounds.right() + slack.x()),
             std::clamp(centre.y(), bounds.top() - slack.y(), bounds.bottom() + slack.y())},
            scale,
            viewport};
}

Camera Camera::revealing(const QRectF& all, const QRectF& main) const
{
    const QMarginsF surroundings(30, 45, 30, 45);
    Camera next = *this;
    next.scale = scale < smallestLegibleScale * 0.75 ? 1 : scale;
    const double fitting = scaleToFit(all + surroundings);
    const bool showsAll = fitting >= std::min(next.scale, smallestLegibleScale);
    const QRectF wanted = (showsAll ? all : main) + surroundings;
    next.scale = showsAll ? std::min(next.scale, fitting) : next.scale;

    // Something near is scrolled just into view. Something far away is centred.
    const QRectF seen = next.visibleArea();
    if (!seen.intersects(wanted)) {
        next.centre = wanted.center();
    } else {
        next.centre +=
            QPointF(std::min(0.0, wanted.left() - seen.left()) + std::max(0.0, wanted.right() - seen.right()),
                    std::min(0.0, wanted.top() - seen.top()) + std::max(0.0, wanted.bottom() - seen.bottom()));
    }
    return next;
}

Camera Camera::atFirstSightOf(const QRectF& bounds, double startX) const
{
    if (const double fitting = scaleToFit(bounds); fitting >= smallestLegibleScale) {
        return {bounds.center(), std::min(fitting, 1.25), viewport};
    }
    const Camera near{{}, std::clamp(viewport.width() / bounds.width(), 0.9, 1.0), viewport};
    const double spare = std::max(0.0, bounds.width() - near.visibleArea().width()) / 2;
    const double x = std::clamp(startX, bounds.center().x() - spare, bounds.center().x() + spare);
    return near.pinned({x, bounds.top()}, {viewport.width() / 2, 0});
}

Camera Camera::towards(const Camera& other, double share) const
{
    return {centre + share * (other.centre - centre), scale * std::pow(other.scale / scale, share), viewport};
}

} // namespace passlens
