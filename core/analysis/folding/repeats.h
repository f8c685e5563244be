#pragma once

#include <span>
#include <vector>

namespace passlens {

/// A stretch of a sequence that is one block several times over.
struct Repeat {
    int first = 0;
    int period = 0;
    int count = 0;

    int end() const { return first + period * count; }
};

/// The longest repeats that do not overlap, in order. `cutCosts` has an entry for the place before each symbol, and
/// one for the end; blocks begin where that is lowest.
std::vector<Repeat> findRepeats(std::span<const int> symbols, std::span<const int> cutCosts);

} // namespace passlens
