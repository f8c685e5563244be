#include "gui/scene/edge_painter.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/tr.h"
#include "gui/scene/badge.h"

#include <QLineF>

#include <cmath>

namespace passlens {
namespace {

constexpr double arrowLength = 7;
/// More curves than this across the picture would hide it.
constexpr std::size_t mostDrawnInFull = 64;

/// Between the label at the start and the arrowhead at the end, and never far from the start.
QPointF badgePlace(const Route& route, bool isSideways)
{
    if (isSideways) {
        Route upright = route;
        upright.transpose();
        return badgePlace(upright, false).transposed();
    }
    const std::vector<QPointF> corners = route.polyline();
    const double start = corners.front().y() + exitZoneHeight;
    const double y = start + std::min(30.0, (corners.back().y() - arrowLength - start) / 2);
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const QLineF run(corners[index - 1], corners[index]);
        if (run.dy() != 0 && (run.y1() - y) * (run.y2() - y) <= 0) {
            return run.pointAt((y - run.y1()) / run.dy());
        }
    }
    return corners[corners.size() / 2];
}

/// On the outer corner.
QPointF tagBadgePlace(const EdgeTag& tag)
{
    return tag.atSource ? tag.rect.bottomRight() + QPointF(-4, 2) : tag.rect.topLeft() + QPointF(4, -2);
}

} // namespace

int EdgePainter::Look::prominence() const
{
    if (change == Change::Absent) {
        return 0;
    }
    return (change == Change::Removed ? 1 : change == Change::Unchanged ? 2 : 3) + (halo.isValid() ? 3 : 0);
}

EdgePainter::EdgePainter(const Frame& frame, Surface& surface)
    : m_frame(frame), m_model(frame.cursor.model()), m_surface(surface)
{
    const VisibleGraph& visible = frame.scene.visible();
    const Emphasis& emphasis = frame.emphasis;
    for (const Elements* elements :
         {&emphasis.step, &emphasis.selected, &emphasis.hovered, &emphasis.picked, &emphasis.liveAtPeak}) {
        std::vector<bool> isTouched(visible.bundles.empty() ? 0 : visible.edgeOfLine.size());
        for (const EdgeId edge : visible.bundles.empty() ? std::span<const EdgeId>() : elements->edges()) {
            if (const int line = visible.lineOf(edge); line != none && !isTouched[line]) {
                isTouched[line] = true;
                m_emphasised[line].push_back(edge);
            }
        }
    }
}

void EdgePainter::paintLinesAndTags()
{
    const Scene& scene = m_frame.scene;
    scene.lines().forEachIn(m_frame.area,
                            [&](int line) { m_lines.push_back({&scene.layout().routes[line], lookOfLine(line)}); });
    scene.tags().forEachIn(m_frame.area, [&](int index) {
        const EdgeTag& tag = scene.layout().tags[index];
        m_lines.push_back({&tag.stub, lookOf(tag), &tag});
    });
    std::erase_if(m_lines, [](const Line& line) { return line.look.change == Change::Absent; });
    std::ranges::stable_sort(m_lines, {}, [](const Line& line) { return line.look.prominence(); });

    // Halos are the slowest of all to draw, and so many would merge anyway.
    constexpr std::size_t mostHalosInACrowd = 24;
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        Look& look = m_lines[index].look;
        if (m_frame.isCrowded && look.halo.isValid() && index + mostHalosInACrowd < m_lines.size()) {
            look.stroke.colour = std::exchange(look.halo, QColor());
        }
        paintHalo(*m_lines[index].route, look);
    }
    for (const Line& line : m_lines) {
        paintLine(line);
    }
}

void EdgePainter::paintOverlay()
{
    const Emphasis& emphasis = m_frame.emphasis;
    for (const Elements* elements : {&emphasis.step, &emphasis.selected, &emphasis.hovered}) {
        for (const EdgeId edge :
             std::span(elements->edges()).first(std::min(mostDrawnInFull, elements->edges().size()))) {
            const int line = m_frame.scene.visible().lineOf(edge);
            const Look look = lookOf(edge);
            if (line != none && m_frame.scene.layout().routes[line].empty() && look.change != Change::Absent) {
                const Route route = m_frame.scene.routeBetweenTags(line);
                paintHalo(route, look);
                m_surface.drawRoute(route, look.stroke);
                paintArrowhead(route, look);
            }
        }
    }

    for (const Line& line : m_lines) {
        if ((line.look.change == Change::Unchanged && !line.look.picked) || line.look.edgeCount > 1) {
            continue;
        }
        const QPointF place =
            line.tag ? tagBadgePlace(*line.tag) : badgePlace(*line.route, m_frame.scene.visible().isSideways());
        if (line.look.change == Change::Unchanged) {
            paintBadge(m_frame, m_surface, place, Tr::tr("swap"), m_frame.theme.hostMemory);
        } else {
            paintChangeBadge(m_frame, m_surface, place, line.look.change);
        }
    }
}

EdgePainter::Look EdgePainter::lookOf(EdgeId id) const
{
    const Theme& theme = m_frame.theme;
    const Emphasis& emphasis = m_frame.emphasis;
    const Edge& edge = m_model.edge(id);
    const bool inStep = emphasis.step.hasEdge(id);
    Look look{
        id, m_frame.edgeChange(id), {theme.edge, 1.2, edge.isControl() ? Stroke::Dash::Dashed : Stroke::Dash::Solid}};
    if (inStep && !edge.present && emphasis.leftOut == Change::Absent) {
        look.change = Change::Removed; // also one that the run itself had added
    }
    look.picked = edge.present && emphasis.picked.hasEdge(id);

    if (look.change == Change::Removed) {
        const double faded = inStep ? std::lerp(1, 0.75, emphasis.arrival) : 0.45;
        look.stroke = {theme.tint(theme.removed, faded), 1.4, Stroke::Dash::Dotted};
    } else if (carriesHostMemory(m_model, edge)) {
        look.stroke = {theme.hostMemory, 3};
    } else if (const QColor bySize = emphasis.colouring.ofTensor(tensorOn(m_model, edge), theme); bySize.isValid()) {
        look.stroke = {bySize, 2.2};
    } else if (look.change == Change::Added) {
        look.stroke = {theme.tint(theme.added, inStep ? emphasis.arrival : 1), 1.7, look.stroke.dash};
    }

    if (emphasis.selected.hasEdge(id) || emphasis.hovered.hasEdge(id)) {
        look.halo =
            theme.tint(look.picked ? theme.hostMemory : theme.selection, emphasis.selected.hasEdge(id) ? 0.4 : 0.22);
    } else if (inStep) {
        look.halo = theme.tint(theme.currentStep, edge.present ? 0.6 : 0.25);
    } else if (look.picked) {
        look.halo = theme.tint(theme.hostMemory, 0.28);
    } else if (emphasis.liveAtPeak.hasEdge(id)) {
        look.halo = theme.tint(theme.removed, 0.3);
    } else if (look.change == Change::Unchanged &&
               (emphasis.selected.hasNode(edge.from.node) || emphasis.selected.hasNode(edge.to.node))) {
        look.stroke.colour = theme.selection;
    }

    if (m_frame.isSliding(edge.from.node) || m_frame.isSliding(edge.to.node)) {
        look.stroke.colour = theme.tint(look.stroke.colour, std::pow(emphasis.arrival, 4));
    }
    return look;
}

EdgePainter::Look EdgePainter::lookOfLine(int line) const
{
    const VisibleGraph& visible = m_frame.scene.visible();
    Look best = lookOf(visible.edgeOfLine[line]);
    const auto bundle = visible.bundles.find(line);
    if (bundle == visible.bundles.end()) {
        return best;
    }
    // One edited edge that shows is enough to mark the bundle.
    const auto edited = std::ranges::find_if(bundle->second.edited,
                                             [&](EdgeId edge) { return m_frame.edgeChange(edge) != Change::Absent; });
    std::vector<EdgeId> edges = m_emphasised.contains(line) ? m_emphasised.at(line) : std::vector<EdgeId>();
    edges.insert(edges.end(), edited, edited + (edited == bundle->second.edited.end() ? 0 : 1));
    for (const EdgeId edge : edges) {
        const Look look = lookOf(edge);
        best = look.prominence() > best.prominence() ? look : best;
    }
    best.edgeCount = bundle->second.edgeCount;
    best.stroke.width = std::max(best.stroke.width, std::min(3.6, 1.2 + 0.3 * std::log2(best.edgeCount)));
    return best;
}

EdgePainter::Look EdgePainter::lookOf(const EdgeTag& tag) const
{
    Look best;
    bool picked = false;
    for (const int line : tag.edges) {
        const Look look = lookOfLine(line);
        best = look.prominence() > best.prominence() ? look : best;
        picked = picked || look.picked;
    }
    best.picked = picked;
    return best;
}

QString EdgePainter::labelOf(const EdgeTag& tag) const
{
    const VisibleGraph& visible = m_frame.scene.visible();
    std::vector<int> present;
    std::vector<int> removed;
    for (const int line : tag.edges) {
        if (const Change change = lookOfLine(line).change; change != Change::Absent) {
            (change != Change::Removed ? present : removed)
                .push_back(tag.atSource ? visible.shapes.edges[line].to : visible.shapes.edges[line].from);
        }
    }
    const std::vector<int> farEnds = Elements(present.empty() ? removed : present).nodes();
    const QString pattern = tag.atSource ? Tr::tr("to %1") : Tr::tr("from %1");
    if (farEnds.size() != 1) {
        const bool areNodes = std::ranges::all_of(farEnds, [&](int box) { return visible.nodeOfBox[box] != none; });
        const auto count = static_cast<int>(farEnds.size());
        return pattern.arg(areNodes ? Tr::tr("%n node(s)", nullptr, count) : Tr::tr("%n place(s)", nullptr, count));
    }
    const Look look = lookOf(tag);
    const Edge& edge = m_model.edge(look.edge);
    const NodeId node = look.edgeCount == 1 && visible.nodeOfBox[farEnds.front()] == none
                            ? (tag.atSource ? edge.to : edge.from).node
                            : visible.nodeOfBox[farEnds.front()];
    const double room = tag.rect.width() - 12 - widthOf(pattern.arg(QString()), Font::Label);
    return pattern.arg(
        elided(node != none ? nameOf(m_model, node) : visible.folds->pathOf(visible.foldOfBox[farEnds.front()]),
               Font::Label, room, Qt::ElideLeft));
}

void EdgePainter::paintHalo(const Route& route, const Look& look)
{
    if (look.halo.isValid()) {
        m_surface.drawRoute(route, {look.halo, std::max(7.0, 4 / m_frame.scale)});
    }
}

void EdgePainter::paintLine(const Line& line)
{
    const bool isHairline = m_frame.isCrowded && !line.look.halo.isValid() && !line.tag;
    m_surface.drawRoute(*line.route, isHairline ? Stroke{line.look.stroke.colour, 0} : line.look.stroke);
    if (line.tag) {
        paintTag(*line.tag, line.look);
    }
    if ((line.tag && line.tag->atSource) ||
        !(m_frame.area + QMarginsF(30, 30, 30, 30)).contains(line.route->points().back())) {
        return;
    }
    paintArrowhead(*line.route, line.look);

    // Edges enter a box in the order that avoids crossings, so the number of the input has to be written.
    const Endpoint input = m_model.edge(line.look.edge).to;
    const bool isOneEdge = (!line.tag || line.tag->edges.size() == 1) && m_frame.scene.visible().hasOwnBox(input.node);
    const std::size_t inputs = m_model.op(input.node).inputs.size();
    if (m_frame.showsLabels() && isOneEdge && input.port != controlPort && line.look.edgeCount == 1 && inputs > 1 &&
        inputs <= 12) {
        m_surface.drawText(line.route->points().back() + (m_frame.scene.visible().isSideways()
                                                              ? QPointF(-13, -6)
                                                              : QPointF(input.port < 10 ? 8 : 10, -5.5)),
                           QString::number(input.port), Font::Label, line.look.stroke.colour);
    }
}

void EdgePainter::paintArrowhead(const Route& route, const Look& look)
{
    const QPointF tip = route.points().back();
    const QLineF back = QLineF(tip, route.points()[route.points().size() - 2]).unitVector();
    const QPointF base = tip + arrowLength * QPointF(back.dx(), back.dy());
    const QPointF side = (2.4 + look.stroke.width * 0.7) * QPointF(-back.dy(), back.dx());
    m_surface.drawConvexPolygon(std::array{tip, base + side, base - side}, look.stroke.colour);
}

void EdgePainter::paintTag(const EdgeTag& tag, const Look& look)
{
    const Theme& theme = m_frame.theme;
    const bool isPlain = look.stroke.colour == theme.edge;
    m_surface.drawRect(tag.rect, tag.rect.height() / 2,
                       look.halo.isValid() ? theme.tint(look.halo, 0.6) : theme.background,
                       {isPlain ? theme.placeholder : look.stroke.colour, 1, look.stroke.dash});
    if (m_frame.showsLabels()) {
        m_surface.drawText(tag.rect.center(), labelOf(tag), Font::Label,
                           theme.tint(theme.mutedText, look.change == Change::Removed ? 0.6 : 1));
    }
}

} // namespace passlens
