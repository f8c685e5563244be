#include "core/layout/spreading.h"

#include <algorithm>
#include <cmath>

namespace passlens {

// With the pitches taken out, this is isotonic regression: neighbours that collide pool into one rigid run.
std::vector<double> spread(std::span<const Wish> wishes)
{
    struct Run {
        double shift;
        double weight;
        std::size_t end;
    };
    std::vector<Run> runs;
    std::vector<double> positions;
    double packed = 0;
    for (const Wish& wish : wishes) {
        positions.push_back(packed + wish.pitch / 2);
        packed += wish.pitch;
        Run run{wish.x - positions.back(), wish.weight, positions.size()};
        for (; !runs.empty() && runs.back().shift > run.shift; runs.pop_back()) {
            const Run& before = runs.back();
            run.shift = (run.shift * run.weight + before.shift * before.weight) / (run.weight + before.weight);
            run.weight += before.weight;
        }
        runs.push_back(run);
    }
    std::size_t index = 0;
    for (const Run& run : runs) {
        for (; index < run.end; ++index) {
            positions[index] += run.shift;
        }
    }
    return positions;
}

void spreadInOrderOfWishes(std::span<const int> vertices, const std::vector<Wish>& wishes, std::vector<double>& x)
{
    std::vector<int> row(vertices.begin(), vertices.end());
    std::ranges::stable_sort(row, {}, [&](int vertex) { return std::pair(wishes[vertex].x, -wishes[vertex].weight); });
    std::vector<Wish> inOrder(row.size());
    std::ranges::transform(row, inOrder.begin(), [&](int vertex) { return wishes[vertex]; });
    const std::vector<double> positions = spread(inOrder);
    for (std::size_t place = 0; place < row.size(); ++place) {
        x[row[place]] = std::round(positions[place]);
    }
}

} // namespace passlens
