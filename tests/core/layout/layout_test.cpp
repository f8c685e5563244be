#include "core/layout/dot_pool.h"
#include "core/layout/following.h"
#include "gui/scene/strip_index.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/test_main.h"

#include <QLineF>

#include <numeric>

using namespace passlens;
using namespace passlens::test;

namespace {

/// With cycles, self-edges, parallel edges and long edges.
LayoutGraph randomBoxes(std::mt19937& random, int size)
{
    LayoutGraph graph;
    const bool isDeep = below(random, 2) == 0;
    for (int box = 0; box < size; ++box) {
        graph.boxes.emplace_back(80 + 20 * below(random, 9), 38);
        for (int count = below(random, 4); count > 0; --count) {
            const int from = below(random, 8) == 0 ? below(random, size) : std::max(0, box - below(random, 4));
            graph.edges.push_back(
                {from, box, below(random, 5) == 0 ? std::nullopt : std::optional(20.0 * below(random, 2) - 10)});
        }
        if (isDeep && box > 0) {
            graph.edges.push_back({box - 1, box});
        }
    }
    return graph;
}

LayoutGraph chainOf(int length)
{
    LayoutGraph graph{std::vector(length, QSizeF(100, 38))};
    for (int box = 1; box < length; ++box) {
        graph.edges.push_back({box - 1, box, 0.0});
    }
    return graph;
}

/// Blocks of four boxes, each with a skip edge and a weight.
LayoutGraph residualBlocks(int count)
{
    LayoutGraph graph = chainOf(4 * count + 1);
    for (int block = 0; block < count; ++block) {
        graph.edges.push_back({4 * block, 4 * block + 4, 0.0});
        graph.edges.push_back({static_cast<int>(graph.boxes.size()), 4 * block + 2, 0.0});
        graph.boxes.emplace_back(80, 38);
    }
    return graph;
}

/// Removes some edges, puts new boxes on others, and gives some boxes a new source or a new sink.
LayoutGraph editedCopy(std::mt19937& random, const LayoutGraph& graph)
{
    LayoutGraph next{graph.boxes};
    for (const LayoutEdge& edge : graph.edges) {
        const int kind = below(random, 40);
        const auto added = static_cast<int>(next.boxes.size());
        if (kind < 3) {
            next.boxes.emplace_back(120, 38);
        }
        if (kind == 0 || kind == 1) {
            next.edges.push_back({edge.from, added, edge.exit});
        }
        if (kind == 0 || kind == 2) {
            next.edges.push_back({added, edge.to, 0.0});
        }
        if (kind != 3) {
            next.edges.push_back(edge);
        }
    }
    return next;
}

EarlierLayout withSameNumbers(const LayoutGraph& graph, const Layout& layout, const LayoutGraph& next)
{
    EarlierLayout earlier{graph, layout, std::vector(next.boxes.size(), -1)};
    std::iota(earlier.boxOf.begin(), earlier.boxOf.begin() + std::ssize(graph.boxes), 0);
    return earlier;
}

/// Whether every two boxes are still beside or above each other as they were.
bool keepsArrangement(const Layout& before, const Layout& after)
{
    const auto relation = [](const Layout& layout, std::size_t a, std::size_t b) {
        const QPointF distance = layout.boxes[a].center() - layout.boxes[b].center();
        return distance.y() == 0 ? (distance.x() < 0 ? 'l' : 'r') : (distance.y() < 0 ? 'a' : 'b');
    };
    for (std::size_t a = 0; a < before.boxes.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (relation(before, a, b) != relation(after, a, b)) {
                return false;
            }
        }
    }
    return true;
}

bool touchesOutline(const QRectF& box, QPointF point)
{
    return box.adjusted(-1, -1, 1, 1).contains(point) && !box.adjusted(1, 1, -1, -1).contains(point);
}

QString faultInEdges(const LayoutGraph& graph, const Layout& layout)
{
    std::vector<int> tagEnds(graph.edges.size());
    for (const EdgeTag& tag : layout.tags) {
        for (const int edge : tag.edges) {
            tagEnds[edge] += tag.atSource ? 1 : 100;
            const bool attached = tag.atSource
                                      ? touchesOutline(layout.boxes[graph.edges[edge].from], tag.stub.points().front())
                                      : touchesOutline(layout.boxes[graph.edges[edge].to], tag.stub.points().back());
            if (!attached) {
                return "a tag is not at its box";
            }
        }
    }
    for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
        const Route& route = layout.routes[edge];
        if (tagEnds[edge] != (route.empty() ? 101 : 0)) {
            return "an edge has neither a line nor two tags";
        }
        if (!route.empty() && !(touchesOutline(layout.boxes[graph.edges[edge].from], route.points().front()) &&
                                touchesOutline(layout.boxes[graph.edges[edge].to], route.points().back()))) {
            return "an edge does not join its boxes";
        }
    }
    return {};
}

/// Empty if the layout is sound.
QString faultIn(const LayoutGraph& graph, const Layout& layout)
{
    std::vector<QRectF> solids = layout.boxes;
    std::ranges::transform(layout.tags, std::back_inserter(solids), &EdgeTag::rect);
    StripIndex index;
    QString fault = faultInEdges(graph, layout);
    for (int solid = 0; solid < std::ssize(solids); ++solid) {
        index.forEachIn(solids[solid], [&](int) { fault = "two boxes or tags overlap"; });
        index.add(solid, solids[solid].adjusted(1, 1, -1, -1));
        fault = layout.bounds.contains(solids[solid]) ? fault : "something is out of bounds";
    }
    for (const Route& route : layout.routes) {
        const std::vector<QPointF> corners = route.polyline();
        for (std::size_t corner = 1; corner < corners.size(); ++corner) {
            index.forEachIn(QRectF(corners[corner - 1], corners[corner]).normalized(), [&](int solid) {
                fault = solid < std::ssize(layout.boxes) ? "an edge runs through a box" : fault;
            });
        }
    }
    return fault;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void hasNoOverlapsAndAccountsForEveryEdge()
    {
        bool sawTags = false;
        QVERIFY(holdsForRandomInputs(260, [&](std::mt19937& random, int size) {
            const LayoutGraph graph = randomBoxes(random, size);
            const Layout layout = layOut(graph, m_pool);
            sawTags = sawTags || !layout.tags.empty();
            const QString fault = layout.failedParts > 0 ? "Graphviz failed" : faultIn(graph, layout);
            if (!fault.isEmpty()) {
                qWarning() << fault;
            }
            return fault.isEmpty();
        }));
        QVERIFY(sawTags);
    }

    void followsAnEarlierLayoutSoundly()
    {
        QVERIFY(holdsForRandomInputs(200, [&](std::mt19937& random, int size) {
            const LayoutGraph graph = randomBoxes(random, size);
            const LayoutGraph next = editedCopy(random, graph);
            const std::optional<Layout> layout =
                followLayout(next, withSameNumbers(graph, layOut(graph, m_pool), next));
            return !layout || faultIn(next, *layout).isEmpty();
        }));
    }

    void keepsTheArrangementThroughManyEdits()
    {
        std::mt19937 random(1);
        LayoutGraph graph = residualBlocks(80);
        Layout layout = layOut(graph, m_pool);
        for (int stage = 0; stage < 6; ++stage) {
            const LayoutGraph next = editedCopy(random, graph);
            const Layout followed = followLayout(next, withSameNumbers(graph, layout, next)).value();
            QCOMPARE(faultIn(next, followed), "");
            QVERIFY(keepsArrangement(layout, followed));
            QVERIFY(!keepsArrangement(layout, layOut(next, m_pool)));
            graph = next;
            layout = followed;
        }
        QCOMPARE(followLayout(graph, withSameNumbers(graph, layout, graph)).value().boxes.front().x(),
                 layout.boxes.front().x());
    }

    void putsTwoConstantsOnEitherSideOfTheChain()
    {
        // Box 3n is on the chain, and the two after it feed the next one.
        LayoutGraph graph{std::vector<QSizeF>(31, {160, 44})};
        for (int box = 0; box < 30; ++box) {
            graph.edges.push_back({box, box / 3 * 3 + 3});
        }
        const Layout layout = layOut(graph, m_pool);
        QCOMPARE(faultIn(graph, layout), "");
        for (int box = 3; box < 30; box += 3) {
            const auto offset = [&](int other) { return layout.boxes[other].x() - layout.boxes[box].x(); };
            QVERIFY(offset(box + 1) * offset(box + 2) < 0);
        }
    }

    void keepsTheMainChainStraightAcrossBands()
    {
        const LayoutGraph graph = residualBlocks(300);
        const Layout layout = layOut(graph, m_pool);
        QCOMPARE(faultIn(graph, layout), "");
        QVERIFY(layout.tags.empty());
        for (int box = 1; box <= 1200; ++box) {
            QVERIFY(std::abs(layout.boxes[box].center().x() - layout.boxes[box - 1].center().x()) <= 1);
        }
    }

    void laysOutAVeryLongChain()
    {
        const Layout layout = layOut(chainOf(100'000), m_pool);
        QVERIFY(std::ranges::is_sorted(layout.boxes, {}, &QRectF::top));
        QVERIFY(layout.bounds.height() > 100'000 * 38);
    }

    void doesNotBuryAHubUnderEdges()
    {
        for (const bool fansOut : {true, false}) {
            LayoutGraph graph{std::vector(2001, QSizeF(100, 38))};
            for (int box = 1; box <= 2000; ++box) {
                graph.edges.push_back({fansOut ? 0 : box, fansOut ? box : 0, 0.0});
            }
            const Layout layout = layOut(graph, m_pool);
            QCOMPARE(faultIn(graph, layout), "");
            QCOMPARE(layout.tags.size(), 2001U);
            QVERIFY(layout.bounds.width() < 5 * layout.bounds.height());
        }
    }

    void keepsTheBranchesOfAWideGraphApart()
    {
        constexpr int fans = 4;
        LayoutGraph graph{std::vector(2 * fans + 1, QSizeF(100, 38))};
        for (int branch = 0; branch < 100 * fans; ++branch) {
            const auto box = static_cast<int>(graph.boxes.size());
            graph.boxes.resize(box + 2, QSizeF(100, 38));
            graph.edges.insert(graph.edges.end(),
                               {{branch % fans, box, 0.0}, {box, box + 1, 0.0}, {box + 1, fans + branch % fans, 0.0}});
        }
        for (int fan = 0; fan < fans; ++fan) {
            graph.edges.push_back({2 * fans, fan, 0.0});
        }
        const Layout layout = layOut(graph, m_pool);
        QCOMPARE(faultIn(graph, layout), "");
        std::map<double, int> fanAt;
        for (int branch = 0; branch < 100 * fans; ++branch) {
            fanAt[layout.boxes[2 * fans + 1 + 2 * branch].x()] = branch % fans;
        }
        int changes = 0;
        for (auto place = std::next(fanAt.begin()); place != fanAt.end(); ++place) {
            changes += place->second != std::prev(place)->second ? 1 : 0;
        }
        QCOMPARE(changes, fans - 1);
    }

    void fallsBackWhenAWorkerFails_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("hangs") << QByteArray("#!/bin/sh\nexec sleep 600\n");
        QTest::newRow("is killed") << QByteArray("#!/bin/sh\nkill -9 $$\n");
        QTest::newRow("is no program") << QByteArray();
    }

    void fallsBackWhenAWorkerFails()
    {
        QFETCH(const QByteArray, script);
        const Scratch scratch;
        const QString worker = scratch.write("worker", script);
        QVERIFY(QFile::setPermissions(worker, QFile::ReadOwner | QFile::ExeOwner));
        DotPool pool({worker, std::chrono::milliseconds(100)});
        const LayoutGraph graph = residualBlocks(5);
        const Layout layout = layOut(graph, pool);
        QCOMPARE(layout.failedParts, 1);
        QCOMPARE(faultIn(graph, layout), "");
    }

private:
    DotPool m_pool;
};

PASSLENS_TEST(LayoutTest)
#include "layout_test.moc"
