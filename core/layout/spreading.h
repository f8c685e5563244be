#pragma once

#include <span>
#include <vector>

namespace passlens {

struct Wish {
    double x = 0;
    /// The room that it needs, half on each side.
    double pitch = 0;
    double weight = 1;
};

/// Positions in the given order that leave every item its room, as near to the wishes as possible.
std::vector<double> spread(std::span<const Wish> wishes);

/// Sorts the vertices of one rank by their wishes, and spreads them. Both tables go by vertex.
void spreadInOrderOfWishes(std::span<const int> vertices, const std::vector<Wish>& wishes, std::vector<double>& x);

} // namespace passlens
