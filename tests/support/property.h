#pragma once

#include <functional>
#include <random>

namespace passlens::test {

/// Has RapidCheck try `holds` on inputs of growing size, each made from the generator that it is given. A failure is
/// shrunk and printed with its seed. RC_PARAMS sets the seed and the number of tries.
bool holdsForRandomInputs(int largestSize, const std::function<bool(std::mt19937& random, int size)>& holds);

inline int below(std::mt19937& random, int limit)
{
    return static_cast<int>(random() % static_cast<unsigned>(limit));
}

} // namespace passlens::test
