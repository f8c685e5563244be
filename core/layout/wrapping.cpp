#include "core/layout/wrapping.h"

#include "core/support/disjoint_sets.h"
#include "core/support/groups.h"

#include <algorithm>
#include <cmath>

namespace passlens {
namespace {

struct Part {
    std::span<const int> members;
    int top = 0;
    /// The number of its vertices on each rank from `top`.
    std::vector<int> widths;
};

Part measure(std::span<const int> members, const std::vector<int>& rank)
{
    const auto rankOf = [&](int box) { return rank[box]; };
    const auto [highest, lowest] = std::ranges::minmax(members, {}, rankOf);
    Part part{members, rankOf(highest), std::vector<int>(rankOf(lowest) - rankOf(highest) + 1)};
    for (const int vertex : members) {
        ++part.widths[rankOf(vertex) - part.top];
    }
    return part;
}

} // namespace

void wrapWideRows(const LayoutGraph& graph, const std::vector<bool>& tagged, std::vector<int>& rank)
{
    DisjointSets sets(rank.size());
    for (std::size_t edge = 0; edge < tagged.size(); ++edge) {
        if (!tagged[edge]) {
            sets.join(graph.edges[edge].from, graph.edges[edge].to);
        }
    }
    const Groups members(rank.size(), rank.size(), [&](std::size_t box) { return sets.find(static_cast<int>(box)); });
    std::vector<Part> parts;
    for (int box = 0; box < std::ssize(rank); ++box) {
        if (const std::span<const int> group = members[sets.find(box)]; group.front() == box) {
            parts.push_back(measure(group, rank));
        }
    }
    std::ranges::stable_sort(parts, {}, &Part::top);

    const int widest = std::max(24, static_cast<int>(std::sqrt(rank.size())));
    std::vector<int> occupied;
    const auto fitsAt = [&](const Part& part, int top) {
        occupied.resize(std::max(occupied.size(), top + part.widths.size()));
        for (std::size_t row = 0; row < part.widths.size(); ++row) {
            // A part may always join a row that is mostly its own.
            if (occupied[top + row] + part.widths[row] > widest && occupied[top + row] > part.widths[row]) {
                return false;
            }
        }
        return true;
    };

    int line = 0;
    for (const Part& part : parts) {
        line = std::max(line, part.top);
        while (!fitsAt(part, line)) {
            ++line;
        }
        for (std::size_t row = 0; row < part.widths.size(); ++row) {
            occupied[line + row] += part.widths[row];
        }
        for (const int vertex : part.members) {
            rank[vertex] += line - part.top;
        }
    }
}

} // namespace passlens
