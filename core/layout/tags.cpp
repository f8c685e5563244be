#include "core/layout/tags.h"

#include "core/support/groups.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

constexpr QSizeF flatTag(120, 17);
constexpr double narrowestTag = 40;
constexpr double levelGap = 4;
/// Between a stem and the tag that branches off it.
constexpr double elbow = 9;
constexpr double stemPitch = 17;
constexpr int mostTargetTags = 3;

EdgeTag tagBelow(QSizeF box, double stem, QSizeF size, std::vector<int> edges)
{
    const QRectF rect(stem + elbow, box.height() + exitZoneHeight, size.width(), size.height());
    const double y = rect.top() + flatTag.height() / 2;
    Route stub({stem, box.height()});
    stub.descendTo({stem, y - elbow});
    stub.curveTo({stem, y - 3}, {stem + 3, y}, {rect.left(), y});
    return {rect, true, std::move(edges), stub};
}

EdgeTag tagBeside(QSizeF box, QSizeF tagSize, std::vector<int> edges)
{
    const QPointF start(box.width() / 2, box.height() / 2);
    const QPointF end = start + QPointF(2 * elbow, 0);
    Route stub(start);
    stub.curveTo(start, end, end);
    return {QRectF(end - QPointF(0, flatTag.height() / 2), tagSize), true, std::move(edges), stub};
}

/// Level 0 is the lowest of `count`, and has the leftmost stem.
EdgeTag tagAbove(int level, int count, QSizeF tagSize, std::vector<int> edges)
{
    const double stem = -stemPitch * (count - level);
    const QRectF rect({-stemPitch * count - elbow - tagSize.width(), -(tagSize.height() + levelGap) * (level + 1) - 7},
                      tagSize);
    const double y = rect.bottom() - flatTag.height() / 2;
    Route stub({rect.right(), y});
    stub.curveTo({stem - 3, y}, {stem, y + 1}, {stem, y + elbow});
    stub.descendTo({stem, 0});
    return {rect, false, std::move(edges), stub};
}

std::vector<EdgeTag> sourceTags(const LayoutGraph& graph, QSizeF box, QSizeF tagSize, std::span<const int> leaving,
                                const std::vector<bool>& tagged)
{
    std::map<double, std::vector<int>> edgesOfStem;
    std::vector<int> stemless;
    for (const int edge : leaving) {
        const std::optional<double> exit = graph.edges[edge].exit;
        std::vector<int>& edges = exit ? edgesOfStem[*exit] : stemless;
        if (tagged[edge]) {
            edges.push_back(edge);
        }
    }

    std::vector<EdgeTag> tags;
    std::vector<int> waiting;
    for (auto stem = edgesOfStem.begin(); stem != edgesOfStem.end(); ++stem) {
        // Where stems crowd, the next one that has room takes the tag.
        waiting.append_range(stem->second);
        const auto next = std::next(stem);
        const double room = next == edgesOfStem.end() ? tagSize.width() : next->first - stem->first - 2 * elbow;
        if (!waiting.empty() && room >= std::min(narrowestTag, tagSize.width())) {
            tags.push_back(tagBelow(box, stem->first, {std::min(room, tagSize.width()), tagSize.height()},
                                    std::exchange(waiting, {})));
        }
    }
    if (!stemless.empty()) {
        tags.push_back(edgesOfStem.empty() ? tagBelow(box, 0, tagSize, stemless) : tagBeside(box, tagSize, stemless));
    }
    return tags;
}

std::vector<EdgeTag> targetTags(QSizeF box, QSizeF tagSize, std::span<const int> arriving,
                                const std::vector<bool>& tagged)
{
    std::vector<int> edges;
    std::ranges::copy_if(arriving, std::back_inserter(edges), [&](int edge) { return tagged[edge]; });
    const int count = static_cast<int>(edges.size());
    if (count > std::min(mostTargetTags, static_cast<int>((box.width() / 2 - 4) / stemPitch))) {
        return {tagAbove(0, 1, tagSize, edges)};
    }
    std::vector<EdgeTag> tags;
    tags.reserve(count);
    for (int level = 0; level < count; ++level) {
        tags.push_back(tagAbove(level, count, tagSize, {edges[level]}));
    }
    return tags;
}

} // namespace

std::vector<PlannedTag> planTags(const LayoutGraph& graph, const std::vector<bool>& tagged)
{
    const Groups leaving(graph.boxes.size(), graph.edges.size(),
                         [&](std::size_t edge) { return graph.edges[edge].from; });
    const Groups arriving(graph.boxes.size(), graph.edges.size(),
                          [&](std::size_t edge) { return graph.edges[edge].to; });
    const QSizeF tagSize = graph.isSideways ? flatTag.transposed() : flatTag;
    std::vector<PlannedTag> plan;
    for (int box = 0; box < std::ssize(graph.boxes); ++box) {
        for (EdgeTag& tag : sourceTags(graph, graph.boxes[box], tagSize, leaving[box], tagged)) {
            plan.push_back({box, std::move(tag)});
        }
        for (EdgeTag& tag : targetTags(graph.boxes[box], tagSize, arriving[box], tagged)) {
            plan.push_back({box, std::move(tag)});
        }
    }
    return plan;
}

} // namespace passlens
