#include "core/layout/straightening.h"

#include <algorithm>
#include <limits>

namespace passlens {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// An edge that moves can make room for the one beside it.
constexpr int rounds = 3;

class Straightener {
public:
    Straightener(const LayeredGraph& graph, std::vector<double>& x)
        : m_graph(graph), m_x(x), m_left(x.size(), -1), m_right(x.size(), -1)
    {
        for (int rank = 0; rank < graph.rankCount; ++rank) {
            const std::vector<int> row = graph.row(rank, x);
            for (std::size_t place = 1; place < row.size(); ++place) {
                m_left[row[place]] = row[place - 1];
                m_right[row[place - 1]] = row[place];
            }
        }
    }

    /// Splits the chain's dummies into the fewest runs that can each be one vertical line.
    void straighten(const Chain& chain)
    {
        const std::span<const Segment> segments =
            std::span(m_graph.segments).subspan(chain.firstSegment, chain.segmentCount);
        const double exit =
            m_x[segments.front().upper] + (segments.front().upper == chain.ends.from ? chain.ends.exit.value_or(0) : 0);
        for (std::size_t first = 0, end = 0; first + 1 < segments.size(); first = end) {
            Room room;
            for (; end + 1 < segments.size(); ++end) {
                const Room own = roomOf(segments[end].lower);
                if (own.left > room.right || own.right < room.left) {
                    break;
                }
                room = {std::max(room.left, own.left), std::min(room.right, own.right)};
            }
            const double above = first == 0 ? exit : m_x[segments[first].upper];
            const double below = m_x[segments[end].lower];
            const double wish = room.holds(above) || !room.holds(below) ? above : below;
            for (std::size_t index = first; index < end; ++index) {
                m_x[segments[index].lower] = std::clamp(wish, room.left, room.right);
            }
        }
    }

private:
    struct Room {
        double left = -infinity;
        double right = infinity;

        bool holds(double x) const { return x >= left && x <= right; }
    };

    Room roomOf(int vertex) const
    {
        const int left = m_left[vertex];
        const int right = m_right[vertex];
        return {left < 0 ? -infinity : std::min(m_x[vertex], m_x[left] + m_graph.clearance(vertex, left)),
                right < 0 ? infinity : std::max(m_x[vertex], m_x[right] - m_graph.clearance(vertex, right))};
    }

    const LayeredGraph& m_graph;
    std::vector<double>& m_x;
    /// The neighbours in the rank, or -1.
    std::vector<int> m_left;
    std::vector<int> m_right;
};

} // namespace

void straightenLongEdges(const LayeredGraph& graph, std::vector<double>& x)
{
    Straightener straightener(graph, x);
    for (int round = 0; round < rounds; ++round) {
        for (const Chain& chain : graph.chains) {
            if (chain.segmentCount > 1) {
                straightener.straighten(chain);
            }
        }
    }
}

} // namespace passlens
