#include "core/layout/wrapping.h"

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

Part measure(std::span<const int> members, const std::vector<Vertex>& vertices)
{
    const auto rankOf = [&](int vertex) { return vertices[vertex].rank; };
    const auto [highest, lowest] = std::ranges::minmax(members, {}, rankOf);
    Part part{members, rankOf(highest), std::vector<int>(rankOf(lowest) - rankOf(highest) + 1)};
    for (const int vertex : members) {
        ++part.widths[rankOf(vertex) - part.top];
    }
    return part;
}

} // namespace

void wrapWideRows(std::vector<Vertex>& vertices, const std::vector<Chain>& chains)
{
    DisjointSets sets(vertices.size());
    for (const Chain& chain : chains) {
        sets.join(chain.ends.from, chain.ends.to);
    }
    const Groups members(vertices.size(), vertices.size(),
                         [&](std::size_t vertex) { return sets.find(static_cast<int>(vertex)); });
    std::vector<Part> parts;
    for (int vertex = 0; vertex < std::ssize(vertices); ++vertex) {
        if (const std::span<const int> group = members[sets.find(vertex)]; group.front() == vertex) {
            parts.push_back(measure(group, vertices));
        }
    }
    std::ranges::stable_sort(parts, {}, &Part::top);

    const int widest = std::max(24, static_cast<int>(std::sqrt(vertices.size())));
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
            vertices[vertex].rank += line - part.top;
        }
    }
}

} // namespace passlens
