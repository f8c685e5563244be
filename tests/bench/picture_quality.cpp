#include "core/graph/operator_types.h"
#include "core/layout/dot_pool.h"
#include "core/support/input_file.h"
#include "core/support/output_file.h"
#include "gui/scene/scene.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"

#include <QLineF>

#include <cmath>

namespace passlens::bench {
namespace {

constexpr double pointsPerInch = 72;

struct Drawn {
    LayoutEdge ends;
    Route route;
};

struct Picture {
    std::vector<QPointF> centres;
    std::vector<Drawn> edges;
};

/// Edges that share a box may meet beside it, which is no crossing. Lengths run from centre to centre, because dot
/// starts an edge anywhere on a box and we start it at its output.
QualityTally::Figures measure(const Picture& picture)
{
    const std::vector<Drawn>& edges = picture.edges;
    QualityTally::Figures figures;
    std::vector<std::pair<QLineF, int>> segments;
    StripIndex index;
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        const LayoutEdge& ends = edges[edge].ends;
        const std::vector<QPointF> corners = edges[edge].route.polyline();
        if (!corners.empty()) {
            figures.length += QLineF(picture.centres[ends.from], corners.front()).length() +
                              QLineF(corners.back(), picture.centres[ends.to]).length();
        }
        std::set<int> crossed;
        for (std::size_t corner = 1; corner < corners.size(); ++corner) {
            const QLineF segment(corners[corner - 1], corners[corner]);
            const QRectF bounds = QRectF(segment.p1(), segment.p2()).normalized();
            figures.length += segment.length();
            index.forEachIn(bounds, [&](int other) {
                const LayoutEdge& otherEnds = edges[segments[other].second].ends;
                if (otherEnds.from != ends.from && otherEnds.to != ends.to &&
                    segment.intersects(segments[other].first) == QLineF::BoundedIntersection) {
                    crossed.insert(segments[other].second);
                }
            });
            index.add(static_cast<int>(segments.size()), bounds);
            segments.emplace_back(segment, edge);
        }
        figures.crossings += static_cast<double>(crossed.size());
    }
    return figures;
}

/// With our boxes, and our least distances between them.
QByteArray asDot(const LayoutGraph& graph)
{
    QString text = "digraph { ranksep=0.556; nodesep=0.306; node [shape=box, fixedsize=true, label=\"\"]; edge "
                   "[arrowhead=none];\n";
    for (std::size_t box = 0; box < graph.boxes.size(); ++box) {
        text += QString("%1 [width=%2, height=%3];\n")
                    .arg(box)
                    .arg(graph.boxes[box].width() / pointsPerInch)
                    .arg(graph.boxes[box].height() / pointsPerInch);
    }
    for (const LayoutEdge& edge : graph.edges) {
        text += QString("%1 -> %2;\n").arg(edge.from).arg(edge.to);
    }
    return (text + "}\n").toUtf8();
}

/// The lines are "node NAME X Y ..." and "edge FROM TO COUNT X Y ...".
Picture readPlainOutput(const QByteArray& text)
{
    Picture picture;
    for (const QByteArray& line : text.split('\n')) {
        const QByteArrayList words = line.split(' ');
        const auto pointAt = [&](int word) {
            return pointsPerInch * QPointF(words[word].toDouble(), words[word + 1].toDouble());
        };
        if (words.front() == "node") {
            picture.centres.push_back(pointAt(2));
        } else if (words.front() == "edge") {
            picture.edges.push_back({{words[1].toInt(), words[2].toInt()}, Route(pointAt(4))});
            for (int word = 6; word < 4 + 2 * words[3].toInt(); word += 6) {
                picture.edges.back().route.curveTo(pointAt(word), pointAt(word + 2), pointAt(word + 4));
            }
        }
    }
    return picture;
}

} // namespace

void QualityTally::add(const Subject& subject, int dotLimit)
{
    const Model& model = subject.document->model;
    DotPool pool;
    const ScenePtr scene = buildScene(*runPipeline(model, {}), {}, pool);
    const LayoutGraph& graph = scene->visible().shapes;
    Picture drawn;
    std::ranges::transform(scene->layout().boxes, std::back_inserter(drawn.centres), &QRectF::center);
    double counted = 0;
    double tagged = 0;
    for (std::size_t line = 0; line < graph.edges.size(); ++line) {
        drawn.edges.push_back({graph.edges[line], scene->layout().routes[line]});
        if (!isConstant(model.op(scene->visible().nodeOfBox[graph.edges[line].from]))) {
            ++counted;
            tagged += drawn.edges.back().route.empty() ? 1 : 0;
        }
    }
    printRow("edges shown as tags, constants aside", 100 * tagged / std::max(1.0, counted), "%");

    const QString input = subject.scratch.filePath("sized.dot");
    const QString output = subject.scratch.filePath("sized.plain");
    writeWholeFile(input, [&](QIODevice& file) { file.write(asDot(graph)); });
    if (dotLimit == 0 || !costOfProcess("dot", {"-Tplain", input, "-o", output}, dotLimit)) {
        return;
    }
    const InputFile plain(output);
    const Figures ours = measure(drawn);
    const Figures dots = measure(readPlainOutput(QByteArray::fromStdString(plain.read(0, plain.size()))));
    printRow("edge crossings", ours.crossings, "", QString::asprintf("dot has %.0f", dots.crossings));
    printRow("edge length", ours.length / 1000, "k", QString::asprintf("dot has %.1f", dots.length / 1000));
    m_ours = {m_ours.crossings + ours.crossings, m_ours.length + ours.length};
    m_dots = {m_dots.crossings + dots.crossings, m_dots.length + dots.length};
    m_edges += counted;
    m_tagged += tagged;
}

void QualityTally::printTotals() const
{
    if (m_edges > 0) {
        beginSubject("The graphs that dot finished, in sum", {}, 0);
        printRow("edge crossings, of dot's", 100 * m_ours.crossings / std::max(1.0, m_dots.crossings), "%",
                 QString::asprintf("%.0f against %.0f", m_ours.crossings, m_dots.crossings));
        printRow("edge length, of dot's", 100 * m_ours.length / m_dots.length, "%");
        printRow("edges shown as tags, constants aside", 100 * m_tagged / m_edges, "%");
    }
}

} // namespace passlens::bench
