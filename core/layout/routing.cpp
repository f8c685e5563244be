#include "core/layout/routing.h"

#include "core/layout/spreading.h"

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

constexpr double narrowestGap = 18;
constexpr double widestGap = 160;
/// A gap grows with the longest sideways run in it, so that edges do not lie flat on top of each other.
constexpr double gapPerRun = 0.04;
/// Edges arrive straight for this long, to carry the arrowhead.
constexpr double approach = 7;
constexpr double cornerMargin = 9;
constexpr double entryPitch = 20;

class Router {
public:
    Router(const LayeredGraph& graph, const std::vector<double>& x)
        : m_graph(graph), m_x(x), m_ends(graph.segments.size())
    {
        chooseExits();
        chooseEntries();
        stackRanks();
    }

    QRectF rectOf(int index) const
    {
        const Vertex& vertex = m_graph.vertices[index];
        return {QPointF(m_x[index] - vertex.size.width() / 2, m_rows[vertex.rank].boxTop), vertex.size};
    }

    Route routeOf(const Chain& chain) const
    {
        if (chain.segmentCount == 0) {
            const QRectF box = rectOf(chain.ends.from);
            Route loop({box.right(), box.bottom() - 8});
            loop.curveTo({box.right() + 22, box.bottom() - 4}, {box.right() + 22, box.top() + 4},
                         {box.right(), box.top() + 8});
            return loop;
        }
        const Segment& first = m_graph.segments[chain.firstSegment];
        Route route({m_ends[chain.firstSegment].upper, rectOf(first.upper).bottom()});
        for (int index = chain.firstSegment; index < chain.firstSegment + chain.segmentCount; ++index) {
            const Vertex& lower = m_graph.vertices[m_graph.segments[index].lower];
            route.descendTo({m_ends[index].upper, m_rows[lower.rank - 1].bottom});
            route.descendTo(
                {m_ends[index].lower,
                 std::min(m_rows[lower.rank].top, m_rows[lower.rank].boxTop - (lower.isDummy() ? 0 : approach))});
        }
        const int last = chain.firstSegment + chain.segmentCount - 1;
        route.descendTo({m_ends[last].lower, rectOf(m_graph.segments[last].lower).top()});
        if (first.upper != chain.ends.from) {
            route.reverse();
        }
        return route;
    }

    QRectF bounds() const
    {
        double left = m_x.front();
        double right = left;
        for (std::size_t vertex = 0; vertex < m_x.size(); ++vertex) {
            left = std::min(left, m_x[vertex] - m_graph.vertices[vertex].pitch() / 2.0);
            right = std::max(right, m_x[vertex] + m_graph.vertices[vertex].pitch() / 2.0);
        }
        return {QPointF(left, 0), QPointF(right, m_rows.back().bottom)};
    }

private:
    struct Ends {
        double upper = 0;
        double lower = 0;
    };

    struct Row {
        /// Above the tags of inputs.
        double top = 0;
        double boxTop = 0;
        double bottom = 0;
    };

    double reachOf(int vertex) const { return std::max(0.0, m_graph.vertices[vertex].size.width() / 2 - cornerMargin); }

    double nearestOn(int vertex, double x) const
    {
        return std::clamp(x, m_x[vertex] - reachOf(vertex), m_x[vertex] + reachOf(vertex));
    }

    void chooseExits()
    {
        for (std::size_t index = 0; index < m_ends.size(); ++index) {
            m_ends[index] = {m_x[m_graph.segments[index].upper], m_x[m_graph.segments[index].lower]};
        }
        std::vector<bool> hasFixedExit(m_graph.vertices.size());
        for (const Chain& chain : m_graph.chains) {
            hasFixedExit[chain.ends.from] = hasFixedExit[chain.ends.from] || chain.ends.exit.has_value();
        }
        for (const Chain& chain : m_graph.chains) {
            if (chain.segmentCount == 0) {
                continue;
            }
            const int top = m_graph.segments[chain.firstSegment].upper;
            Ends& ends = m_ends[chain.firstSegment];
            if (top == chain.ends.from && chain.ends.exit) {
                ends.upper += *chain.ends.exit;
            } else if (hasFixedExit[top] ||
                       m_graph.vertices[top].hasTagsBelow()) { // a corner is clear of labels and tags
                ends.upper +=
                    ends.lower < ends.upper || m_graph.vertices[top].hasTagsBelow() ? -reachOf(top) : reachOf(top);
            } else {
                ends.upper = nearestOn(top, ends.lower);
            }
        }
    }

    /// An edge enters a box at the point nearest to where it comes from, unless others are in the way.
    void chooseEntries()
    {
        const Groups arriving(m_x.size(), m_ends.size(),
                              [this](std::size_t index) { return m_graph.segments[index].lower; });
        std::vector<int> order;
        std::vector<Wish> wishes;
        for (int vertex = 0; vertex < std::ssize(m_x); ++vertex) {
            if (m_graph.vertices[vertex].isDummy() || arriving[vertex].empty()) {
                continue;
            }
            order.assign(arriving[vertex].begin(), arriving[vertex].end());
            std::ranges::stable_sort(order, {}, [this](int index) { return m_ends[index].upper; });
            const double reach = reachOf(vertex) - cornerMargin;
            const double left = m_x[vertex] - (m_graph.vertices[vertex].hasTagsAbove() ? 0 : reach);
            const double room = m_x[vertex] + reach - left;
            const double pitch = std::min(entryPitch, room / static_cast<double>(order.size()));
            wishes.clear();
            for (const int index : order) {
                const double from = m_ends[index].upper;
                const double margin = pitch * static_cast<double>(order.size() - 1);
                const double leftmost = left + pitch * static_cast<double>(wishes.size());
                const double x = std::clamp(from, leftmost, leftmost + room - margin);
                wishes.push_back({x, pitch, x == from ? 1000.0 * m_graph.segments[index].weight : 1.0});
            }
            const std::vector<double> positions = spread(wishes);
            for (std::size_t place = 0; place < order.size(); ++place) {
                m_ends[order[place]].lower = std::round(2 * positions[place]) / 2;
            }
        }
    }

    void stackRanks()
    {
        double y = 0;
        for (int rank = 0; rank < m_graph.rankCount; ++rank) {
            QRectF extent;
            for (const int index : m_graph.verticesOfRank[rank]) {
                extent |= m_graph.vertices[index].extent;
            }
            const double height = extent.height();
            double longestRun = 0;
            for (const int index : m_graph.segmentsOfRank[rank]) {
                longestRun = std::max(longestRun, std::abs(m_ends[index].upper - m_ends[index].lower));
            }
            m_rows.push_back({y, y - extent.top(), y + height});
            if (!m_graph.verticesOfRank[rank].empty()) {
                y += height + std::round(std::min(widestGap, narrowestGap + gapPerRun * longestRun));
            }
        }
    }

    const LayeredGraph& m_graph;
    const std::vector<double>& m_x;
    /// Where each segment starts and ends, in x.
    std::vector<Ends> m_ends;
    std::vector<Row> m_rows;
};

} // namespace

Layout routeEdges(const LayoutGraph& graph, const LayeredGraph& layered, const std::vector<double>& x)
{
    const Router router(layered, x);
    const int boxCount = static_cast<int>(graph.boxes.size());
    Layout layout;
    layout.bounds = router.bounds();
    for (int box = 0; box < boxCount; ++box) {
        layout.boxes.push_back(router.rectOf(box));
    }
    layout.routes.resize(graph.edges.size());
    for (const Chain& chain : layered.chains) {
        layout.routes[chain.edge] = router.routeOf(chain);
    }
    layout.tags.reserve(layered.tags.size());
    for (const PlannedTag& planned : layered.tags) {
        const QPointF origin(layout.boxes[planned.box].center().x(), layout.boxes[planned.box].top());
        EdgeTag& tag = layout.tags.emplace_back(planned.tag);
        tag.rect.translate(origin);
        tag.stub.translate(origin);
    }
    return layout;
}

} // namespace passlens
