#include "core/layout/following.h"

#include "core/layout/layered_graph.h"
#include "core/layout/long_edges.h"
#include "core/layout/routing.h"
#include "core/layout/spreading.h"
#include "core/layout/straightening.h"

#include <QLineF>
#include <QMultiHash>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace passlens {
namespace {

/// How firmly something holds its place when its row gets crowded.
constexpr double knownBoxWeight = 1e6;
constexpr double newBoxWeight = 1e3;

/// Where a route that runs up or down is at the height `y`.
double xAt(const Route& route, double y)
{
    const std::vector<QPointF>& points = route.points();
    for (std::size_t end = 3; end < points.size(); end += 3) {
        if (const QLineF run(points[end - 3], points[end]); run.dy() != 0 && (run.y1() - y) * (run.y2() - y) <= 0) {
            return run.pointAt((y - run.y1()) / run.dy()).x();
        }
    }
    return points.back().x();
}

class Follower {
public:
    Follower(const LayoutGraph& graph, EarlierLayout earlier)
        : m_graph(graph), m_earlier(std::move(earlier)), m_fresh(rankBoxes(graph)),
          m_tagged(chooseTaggedEdges(graph, m_fresh))
    {
    }

    std::optional<Layout> run()
    {
        matchEdges();
        findRows();
        releaseBoxesThatMustSink();
        if (3 * std::ranges::count(m_row, -1) > 2 * std::ssize(m_row)) {
            return std::nullopt;
        }
        const LayeredGraph layered = buildLayeredGraph(m_graph, {rankAroundRows(), m_fresh.onSpine}, m_tagged);
        std::vector<Wish> wishes = wishesOfBoxes(layered);
        addWishesOfDummies(layered, wishes);

        std::vector<double> x(wishes.size());
        for (int rank = 0; rank < layered.rankCount; ++rank) {
            spreadInOrderOfWishes(layered.verticesOfRank[rank], wishes, x);
        }
        straightenLongEdges(layered, x);
        return routeEdges(m_graph, layered, x);
    }

private:
    const QRectF& earlierRect(int box) const { return m_earlier.layout.boxes[m_earlier.boxOf[box]]; }

    /// An edge that was there stays a line, or stays a pair of tags.
    void matchEdges()
    {
        QMultiHash<std::pair<int, int>, int> unmatched;
        unmatched.reserve(std::ssize(m_earlier.graph.edges));
        for (auto edge = static_cast<int>(m_earlier.graph.edges.size()) - 1; edge >= 0; --edge) {
            unmatched.insert({m_earlier.graph.edges[edge].from, m_earlier.graph.edges[edge].to}, edge);
        }
        m_earlierRoute.resize(m_graph.edges.size());
        for (std::size_t edge = 0; edge < m_graph.edges.size(); ++edge) {
            const std::pair ends(m_earlier.boxOf[m_graph.edges[edge].from], m_earlier.boxOf[m_graph.edges[edge].to]);
            if (unmatched.contains(ends)) {
                m_earlierRoute[edge] = &m_earlier.layout.routes[unmatched.take(ends)];
                m_tagged[edge] = m_earlierRoute[edge]->empty();
            }
        }
    }

    void findRows()
    {
        for (int box = 0; box < std::ssize(m_graph.boxes); ++box) {
            if (m_earlier.boxOf[box] >= 0) {
                m_rowTops.push_back(earlierRect(box).top());
            }
        }
        std::ranges::sort(m_rowTops);
        m_rowTops.erase(std::ranges::unique(m_rowTops).begin(), m_rowTops.end());
        for (int box = 0; box < std::ssize(m_graph.boxes); ++box) {
            m_row.push_back(m_earlier.boxOf[box] < 0
                                ? -1
                                : std::ranges::lower_bound(m_rowTops, earlierRect(box).top()) - m_rowTops.begin());
        }
        for (std::size_t edge = 0; edge < m_graph.edges.size(); ++edge) {
            const auto [upper, lower] = std::minmax(m_graph.edges[edge].from, m_graph.edges[edge].to,
                                                    [this](int a, int b) { return m_fresh.rank[a] < m_fresh.rank[b]; });
            if (upper != lower && (!m_tagged[edge] || m_row[upper] < 0 || m_row[lower] < 0)) {
                m_descents.push_back({upper, lower});
            }
        }
        std::ranges::stable_sort(m_descents, {}, [this](const LayoutEdge& edge) { return m_fresh.rank[edge.to]; });
    }

    /// A box cannot stay in its row if it now depends on something in that row or below it.
    void releaseBoxesThatMustSink()
    {
        std::vector<int> lowestAbove(m_row.size(), -1);
        for (const LayoutEdge& edge : m_descents) {
            lowestAbove[edge.to] = std::max({lowestAbove[edge.to], lowestAbove[edge.from], m_row[edge.from]});
            m_row[edge.to] = m_row[edge.to] > lowestAbove[edge.to] ? m_row[edge.to] : -1;
        }
    }

    /// Ranks a graph in which each row is one box, so that new boxes open new rows where they need them.
    std::vector<int> rankAroundRows() const
    {
        LayoutGraph rows{std::vector<QSizeF>(m_rowTops.size())};
        for (int row = 1; row < std::ssize(m_rowTops); ++row) {
            rows.edges.push_back({row - 1, row});
        }
        std::vector<int> standIn = m_row;
        for (int& box : standIn) {
            if (box < 0) {
                box = static_cast<int>(rows.boxes.size());
                rows.boxes.emplace_back();
            }
        }
        for (const LayoutEdge& edge : m_descents) {
            if (m_row[edge.from] < 0 || m_row[edge.to] < 0) {
                rows.edges.push_back({standIn[edge.from], standIn[edge.to]});
            }
        }
        const std::vector<int> rank = rankBoxes(rows).rank;
        std::ranges::transform(standIn, standIn.begin(), [&](int box) { return rank[box]; });
        return standIn;
    }

    /// A new box goes below its first producer, or else above its first consumer.
    std::vector<Wish> wishesOfBoxes(const LayeredGraph& layered) const
    {
        std::vector<Wish> wishes;
        wishes.reserve(layered.vertices.size());
        for (const Vertex& vertex : layered.vertices) {
            wishes.push_back({std::nan(""), vertex.pitch() - 2.0}); // dot rounds its coordinates
        }
        for (int box = 0; box < std::ssize(m_row); ++box) {
            wishes[box].weight = m_row[box] < 0 ? newBoxWeight : knownBoxWeight;
            wishes[box].x = m_earlier.boxOf[box] < 0 ? wishes[box].x : earlierRect(box).center().x();
        }
        const auto follow = [&](int box, int neighbour) {
            wishes[box].x = std::isnan(wishes[box].x) ? wishes[neighbour].x : wishes[box].x;
        };
        const auto span = [&](const LayoutEdge& edge) {
            return layered.vertices[edge.to].rank - layered.vertices[edge.from].rank;
        };
        for (const int longest : {1, layered.rankCount}) {
            for (const LayoutEdge& edge : m_descents) {
                follow(edge.to, span(edge) <= longest ? edge.from : edge.to);
            }
            std::ranges::for_each(std::views::reverse(m_descents), [&](const LayoutEdge& edge) {
                follow(edge.from, span(edge) <= longest ? edge.to : edge.from);
            });
        }
        for (Wish& wish : wishes) {
            wish.x = std::isnan(wish.x) ? m_earlier.layout.bounds.right() + wish.pitch / 2 : wish.x;
        }
        return wishes;
    }

    void addWishesOfDummies(const LayeredGraph& layered, std::vector<Wish>& wishes) const
    {
        // A new row lies just below the row before it, where edges still run straight.
        std::vector<double> earlierY(layered.rankCount);
        for (int box = 0; box < std::ssize(m_row); ++box) {
            earlierY[layered.vertices[box].rank] =
                m_row[box] < 0 ? earlierY[layered.vertices[box].rank] : earlierRect(box).bottom() + 1;
        }
        std::partial_sum(earlierY.begin(), earlierY.end(), earlierY.begin(),
                         [](double above, double own) { return std::max(above, own); });

        for (const Chain& chain : layered.chains) {
            const auto segments = std::span(layered.segments).subspan(chain.firstSegment, chain.segmentCount);
            const Route* route =
                m_row[chain.ends.from] < 0 || m_row[chain.ends.to] < 0 ? nullptr : m_earlierRoute[chain.edge];
            for (std::size_t index = 1; index < segments.size(); ++index) {
                const double start = wishes[segments.front().upper].x;
                const double side = wishes[segments.back().lower].x < start ? -0.5 : 0.5;
                const int dummy = segments[index].upper;
                wishes[dummy].x = (route ? xAt(*route, earlierY[layered.vertices[dummy].rank]) : start) + side;
            }
        }
    }

    const LayoutGraph& m_graph;
    EarlierLayout m_earlier;
    Ranking m_fresh;
    std::vector<bool> m_tagged;
    /// By edge. Null for a new one.
    std::vector<const Route*> m_earlierRoute;
    std::vector<double> m_rowTops;
    /// For each box, the earlier row that it stays in, or -1.
    std::vector<int> m_row;
    /// The edges that must lead downwards, from the top of the graph on.
    std::vector<LayoutEdge> m_descents;
};

} // namespace

std::optional<Layout> followLayout(const LayoutGraph& graph, EarlierLayout earlier)
{
    if (std::ranges::all_of(earlier.boxOf, [](int box) { return box < 0; })) {
        return std::nullopt;
    }
    return Follower(graph, std::move(earlier)).run();
}

} // namespace passlens
