#include "core/analysis/folding/repeats.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

constexpr int longestPeriod = 1024;
/// Shorter ones come about by chance.
constexpr int shortestStretch = 16;

struct Stretch {
    int first = 0;
    int end = 0;
    int period = 0;
};

/// A stretch must hold one of the probes, which lie far enough apart to make the search about n log n.
std::vector<Stretch> periodicStretches(std::span<const int> symbols)
{
    const auto count = static_cast<int>(symbols.size());
    std::vector<Stretch> stretches;
    std::vector<int> coveredUntil(count);
    for (int period = 2; period <= std::min(longestPeriod, count / 2); ++period) {
        for (int probe = 0; probe + period < count; probe += period) {
            if (coveredUntil[probe] > probe + 2 * period) { // a shorter period explains it
                continue;
            }
            int first = probe;
            int end = probe;
            for (; first > 0 && symbols[first - 1] == symbols[first - 1 + period]; --first) {
            }
            for (; end + period < count && symbols[end] == symbols[end + period]; ++end) {
            }
            if (end - first >= period && end + period - first >= shortestStretch) {
                stretches.push_back({first, end + period, period});
                std::for_each(coveredUntil.begin() + first, coveredUntil.begin() + end + period,
                              [&](int& until) { until = std::max(until, end + period); });
                probe = end;
            }
        }
    }
    return stretches;
}

Repeat cutWhereCheapest(const Stretch& stretch, std::span<const int> cutCosts)
{
    const auto startingAt = [&](int first) {
        return Repeat{first, stretch.period, (stretch.end - first) / stretch.period};
    };
    const auto costOf = [&](const Repeat& one) { return std::pair(cutCosts[one.first + one.period], -one.count); };
    Repeat best = startingAt(stretch.first);
    for (int shift = 1; shift < stretch.period; ++shift) {
        const Repeat other = startingAt(stretch.first + shift);
        best = other.count >= 2 && costOf(other) < costOf(best) ? other : best;
    }
    return best;
}

} // namespace

std::vector<Repeat> findRepeats(std::span<const int> symbols, std::span<const int> cutCosts)
{
    std::vector<Stretch> stretches = periodicStretches(symbols);
    std::ranges::stable_sort(stretches, {}, [](const Stretch& one) { return one.first - one.end; });
    std::map<int, Repeat> taken;
    for (Stretch stretch : stretches) {
        const auto next = taken.upper_bound(stretch.first);
        stretch.first = next == taken.begin() ? stretch.first : std::max(stretch.first, std::prev(next)->second.end());
        stretch.end = next == taken.end() ? stretch.end : std::min(stretch.end, next->first);
        if (stretch.end - stretch.first >= std::max(2 * stretch.period, shortestStretch)) {
            const Repeat repeat = cutWhereCheapest(stretch, cutCosts);
            taken[repeat.first] = repeat;
        }
    }
    std::vector<Repeat> repeats(taken.size());
    std::ranges::transform(taken, repeats.begin(), [](const auto& entry) { return entry.second; });
    return repeats;
}

} // namespace passlens
