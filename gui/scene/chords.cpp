#include "gui/scene/chords.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace passlens {
namespace {

using Curve = std::array<QPointF, 4>;

bool comesNear(const Curve& curve, const QRectF& area)
{
    const auto [left, right] = std::minmax({curve[0].x(), curve[1].x(), curve[2].x(), curve[3].x()});
    const auto [top, bottom] = std::minmax({curve[0].y(), curve[1].y(), curve[2].y(), curve[3].y()});
    return left <= area.right() && right >= area.left() && top <= area.bottom() && bottom >= area.top();
}

bool isFlat(const Curve& curve, double length, double tolerance)
{
    const QPointF run = curve[3] - curve[0];
    const auto offset = [&](QPointF point) {
        const QPointF side = point - curve[0];
        return length > tolerance ? std::abs(run.x() * side.y() - run.y() * side.x()) / length : side.manhattanLength();
    };
    return std::max(offset(curve[1]), offset(curve[2])) <= tolerance;
}

/// The shares of the chord at which it enters and leaves the area. The first is larger if it misses.
std::pair<double, double> partWithin(const QLineF& chord, const QRectF& area)
{
    std::pair<double, double> part(0, 1);
    const auto limit = [&](double start, double run, double least, double most) {
        if (run != 0) {
            const auto [enters, leaves] = std::minmax({(least - start) / run, (most - start) / run});
            part = {std::max(part.first, enters), std::min(part.second, leaves)};
        }
    };
    limit(chord.x1(), chord.dx(), area.left(), area.right());
    limit(chord.y1(), chord.dy(), area.top(), area.bottom());
    return part;
}

struct Flattener {
    const QRectF& area;
    double tolerance;
    const std::function<void(const QLineF&, double)>& visit;
    double travelled = 0;

    void flatten(const Curve& curve)
    {
        const QLineF chord(curve[0], curve[3]);
        const double length = std::sqrt(chord.dx() * chord.dx() + chord.dy() * chord.dy());
        const bool isNear = comesNear(curve, area);
        if (isNear && !isFlat(curve, length, tolerance)) {
            const QPointF between = (curve[1] + curve[2]) / 2;
            const QPointF first = (curve[0] + curve[1]) / 2;
            const QPointF last = (curve[2] + curve[3]) / 2;
            const QPointF middle = (first + 2 * between + last) / 4;
            flatten({curve[0], first, (first + between) / 2, middle});
            flatten({middle, (between + last) / 2, last, curve[3]});
            return;
        }
        if (const auto [from, to] = isNear ? partWithin(chord, area) : std::pair(1.0, 0.0); from < to) {
            visit({chord.pointAt(from), chord.pointAt(to)}, travelled + from * length);
        }
        travelled += length;
    }
};

} // namespace

void forEachChord(const Route& route, const QRectF& area, double tolerance,
                  const std::function<void(const QLineF&, double)>& visit)
{
    Flattener flattener{area, tolerance, visit};
    const std::vector<QPointF>& points = route.points();
    for (std::size_t first = 0; first + 3 < points.size(); first += 3) {
        flattener.flatten({points[first], points[first + 1], points[first + 2], points[first + 3]});
    }
}

bool SeenChords::isNew(const QLineF& chord, double grain)
{
    constexpr double shortestRemembered = 24;
    if (std::abs(chord.dx()) + std::abs(chord.dy()) < shortestRemembered * grain) {
        return true;
    }
    const auto cell = [grain](double value) { return std::llround(value / grain); };
    const qsizetype before = m_seen.size();
    m_seen.insert(qHashMulti(0, cell(chord.x1()), cell(chord.y1()), cell(chord.x2()), cell(chord.y2())));
    return m_seen.size() > before;
}

} // namespace passlens
