#include "core/layout/layout.h"

#include "core/layout/balancing.h"
#include "core/layout/dot_pool.h"
#include "core/layout/long_edges.h"
#include "core/layout/routing.h"
#include "core/layout/stitching.h"
#include "core/layout/straightening.h"
#include "core/layout/untangling.h"
#include "core/layout/wrapping.h"

#include <QDeadlineTimer>
#include <spdlog/spdlog.h>
#include <spdlog/stopwatch.h>

#include <unordered_set>

namespace passlens {
namespace {

using namespace std::chrono_literals;
using Tickets = std::unordered_map<const Piece*, std::shared_ptr<const DotPool::Ticket>>;

constexpr auto patienceBeforePreview = 400ms;

bool isColumn(const LayeredGraph& graph, const Piece& piece)
{
    const int ranks = graph.vertices[piece.vertices.back()].rank - graph.vertices[piece.vertices.front()].rank + 1;
    return ranks == std::ssize(piece.vertices);
}

/// The pieces that need Graphviz, nearest to the focus first.
std::vector<const Piece*> piecesByUrgency(const LayeredGraph& graph, const std::vector<Band>& bands, int focus)
{
    std::vector<const Piece*> pieces;
    for (const Band& band : bands) {
        for (const Piece& piece : band.pieces) {
            if (!isColumn(graph, piece)) {
                pieces.push_back(&piece);
            }
        }
    }
    std::ranges::stable_sort(pieces, {}, [&](const Piece* piece) {
        return std::abs(graph.vertices[piece->vertices.front()].rank - graph.vertices[focus].rank);
    });
    return pieces;
}

Layout assemble(const LayoutGraph& graph, const LayeredGraph& layered, const std::vector<Band>& bands,
                const Tickets& tickets)
{
    int failed = 0;
    std::vector<double> x = stitchBands(layered, bands, [&](const Piece& piece) -> const DotReply* {
        const auto found = tickets.find(&piece);
        if (found == tickets.end() || !found->second->waitFor(0ms)) {
            return nullptr;
        }
        const DotReply& reply = found->second->reply();
        failed += reply.empty() ? 1 : 0;
        return reply.empty() ? nullptr : &reply;
    });
    untangleSplitBands(layered, bands, x);
    balanceSources(layered, x);
    straightenLongEdges(layered, x);
    Layout layout = routeEdges(graph, layered, x);
    layout.failedParts = failed;
    return layout;
}

} // namespace

Layout transposed(Layout layout)
{
    for (QRectF& box : layout.boxes) {
        box = transposed(box);
    }
    std::ranges::for_each(layout.routes, &Route::transpose);
    for (EdgeTag& tag : layout.tags) {
        tag.rect = transposed(tag.rect);
        tag.stub.transpose();
    }
    layout.bounds = transposed(layout.bounds);
    return layout;
}

Layout layOut(const LayoutGraph& graph, DotPool& pool, const JobControl& control,
              const std::function<void(Layout)>& onPreview)
{
    if (graph.boxes.empty()) {
        return {};
    }
    const spdlog::stopwatch watch;
    Ranking ranking = rankBoxes(graph);
    const std::vector<bool> tagged = chooseTaggedEdges(graph, ranking);
    wrapWideRows(graph, tagged, ranking.rank);
    const LayeredGraph layered = buildLayeredGraph(graph, ranking, tagged);
    const std::vector<Band> bands = cutIntoBands(layered, control);

    const std::vector<const Piece*> pieces = piecesByUrgency(layered, bands, graph.focus);
    Tickets tickets;
    std::unordered_set<const DotPool::Ticket*> distinct;
    for (const Piece* piece : pieces) {
        distinct.insert((tickets[piece] = pool.submit(piece->request)).get());
    }
    QDeadlineTimer preview =
        onPreview ? QDeadlineTimer(patienceBeforePreview) : QDeadlineTimer(QDeadlineTimer::Forever);
    for (std::size_t done = 0; done < pieces.size();) {
        control.checkpoint(static_cast<double>(done) / static_cast<double>(pieces.size()));
        if (preview.hasExpired()) {
            preview = QDeadlineTimer::Forever;
            onPreview(assemble(graph, layered, bands, tickets));
        }
        done += tickets[pieces[done]]->waitFor(10ms) ? 1 : 0;
    }

    Layout layout = assemble(graph, layered, bands, tickets);
    spdlog::info("Laid out {} boxes in {} bands ({} distinct pieces) in {:.3f} s; {} of {} edges have tags",
                 graph.boxes.size(), bands.size(), distinct.size(), watch.elapsed().count(),
                 std::ranges::count(tagged, true), graph.edges.size());
    return layout;
}

} // namespace passlens
