#include "core/layout/stitching.h"

#include "core/layout/spreading.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace passlens {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A piece on its way into the picture.
struct Placement {
    const Piece* piece = nullptr;
    /// Of each vertex, where the piece would like to be.
    std::vector<double> x;
    /// The total weight of its links to the band above.
    double pull = 0;
    /// The middle of its top, which decides on which side of its neighbours it goes.
    double centre = 0;
};

struct Anchor {
    double placed;
    double own;
    double weight;
};

/// The shift that keeps the heaviest links straight, which is a weighted median, and the weighted slant that is left.
std::pair<double, double> fit(std::vector<Anchor> anchors, double mirror)
{
    const auto shiftOf = [mirror](const Anchor& anchor) { return anchor.placed - mirror * anchor.own; };
    std::ranges::sort(anchors, {}, shiftOf);
    double remaining = 0;
    for (const Anchor& anchor : anchors) {
        remaining += anchor.weight / 2;
    }
    const double shift = shiftOf(
        *std::ranges::find_if(anchors, [&](const Anchor& anchor) { return (remaining -= anchor.weight) <= 0; }));
    double slant = 0;
    for (const Anchor& anchor : anchors) {
        slant += anchor.weight * std::abs(shiftOf(anchor) - shift);
    }
    return {shift, slant};
}

class Stitcher {
public:
    explicit Stitcher(const LayeredGraph& graph) : m_graph(graph), m_x(graph.vertices.size()) {}

    /// The piece most firmly tied to the band above goes where it wants to. The others go beside it.
    void addBand(const Band& band, const std::function<const DotReply*(const Piece&)>& replyFor)
    {
        std::vector<Placement> placements;
        placements.reserve(band.pieces.size());
        for (const Piece& piece : band.pieces) {
            placements.push_back(alignWithBandAbove(piece, arrangementOf(piece, replyFor(piece)), band));
        }
        if (placements.empty()) {
            return;
        }
        std::ranges::stable_sort(placements, {},
                                 [](const Placement& one) { return one.pull > 0 ? one.centre : infinity; });
        const auto firmest = std::ranges::max_element(
            placements, {}, [](const Placement& one) { return std::pair(one.pull, one.x.size()); });

        m_left.assign(band.endRank - band.firstRank, infinity);
        m_right.assign(band.endRank - band.firstRank, -infinity);
        const bool anyAnchored = firmest->pull > 0;
        const auto start = anyAnchored ? firmest : placements.begin();
        std::for_each(start, placements.end(), [&](const Placement& one) { place(one, band, Side::Right); });
        std::for_each(std::reverse_iterator(start), placements.rend(),
                      [&](const Placement& one) { place(one, band, Side::Left); });
    }

    std::vector<double> positions() && { return std::move(m_x); }

private:
    enum class Side { Left, Right };

    int rankAt(const Piece& piece, std::size_t index) const { return m_graph.vertices[piece.vertices[index]].rank; }

    /// Spreading each rank gives the plain arrangement, and makes sure that nothing overlaps in dot's.
    std::vector<double> arrangementOf(const Piece& piece, const DotReply* reply) const
    {
        std::vector<double> x(piece.vertices.size());
        if (reply) {
            std::ranges::copy(*reply, x.begin());
        }
        std::vector<std::size_t> row;
        std::vector<Wish> wishes;
        for (std::size_t index = 0; index < x.size();) {
            row.clear();
            wishes.clear();
            for (const int rank = rankAt(piece, index); index < x.size() && rankAt(piece, index) == rank; ++index) {
                row.push_back(index);
            }
            std::ranges::stable_sort(row, {}, [&](std::size_t member) { return x[member]; });
            for (const std::size_t member : row) {
                wishes.push_back({x[member], piece.request.pitches[member] - 2.0}); // dot rounds its coordinates
            }
            const std::vector<double> positions = spread(wishes);
            for (std::size_t place = 0; place < row.size(); ++place) {
                x[row[place]] = std::round(positions[place]);
            }
        }
        return x;
    }

    Placement alignWithBandAbove(const Piece& piece, std::vector<double> x, const Band& band) const
    {
        std::vector<Anchor> anchors;
        Placement placement{&piece};
        for (const DotLink& link : piece.request.links) {
            if (rankAt(piece, link.upper) == band.firstRank - 1) {
                anchors.push_back({m_x[piece.vertices[link.upper]], x[link.upper], static_cast<double>(link.weight)});
                placement.pull += link.weight;
                placement.centre += link.weight * anchors.back().placed;
            }
        }
        double mirror = 1;
        double shift = -x.front();
        if (!anchors.empty()) {
            placement.centre /= placement.pull;
            mirror = fit(anchors, -1).second < fit(anchors, 1).second ? -1 : 1;
            shift = fit(anchors, mirror).first;
        }
        std::ranges::for_each(x, [&](double& position) { position = mirror * position + shift; });
        placement.x = std::move(x);
        return placement;
    }

    void place(const Placement& placement, const Band& band, Side side)
    {
        const Piece& piece = *placement.piece;
        const auto forEachOwnVertex = [&](auto visit) {
            for (std::size_t index = 0; index < piece.vertices.size(); ++index) {
                if (const int rank = rankAt(piece, index); rank >= band.firstRank && rank < band.endRank) {
                    visit(piece.vertices[index], rank - band.firstRank, placement.x[index],
                          piece.request.pitches[index] / 2.0);
                }
            }
        };
        // An unattached piece closes up to its neighbours; an attached one only gives way to them.
        double shift = placement.pull > 0 ? 0 : -infinity;
        forEachOwnVertex([&](int /*vertex*/, int row, double x, double half) {
            shift = side == Side::Right ? std::max(shift, m_right[row] - (x - half))
                                        : std::min(shift, m_left[row] - (x + half));
        });
        shift = std::isfinite(shift) ? shift : 0;
        forEachOwnVertex([&](int vertex, int row, double x, double half) {
            m_x[vertex] = x + shift;
            m_left[row] = std::min(m_left[row], x + shift - half);
            m_right[row] = std::max(m_right[row], x + shift + half);
        });
    }

    const LayeredGraph& m_graph;
    std::vector<double> m_x;
    /// The outline of what the current band holds so far, rank by rank.
    std::vector<double> m_left;
    std::vector<double> m_right;
};

} // namespace

std::vector<double> stitchBands(const LayeredGraph& graph, const std::vector<Band>& bands,
                                const std::function<const DotReply*(const Piece&)>& replyFor)
{
    Stitcher stitcher(graph);
    for (const Band& band : bands) {
        stitcher.addBand(band, replyFor);
    }
    return std::move(stitcher).positions();
}

} // namespace passlens
