#include "tests/support/property.h"

#include <rapidcheck.h>

namespace passlens::test {

bool holdsForRandomInputs(int largestSize, const std::function<bool(std::mt19937&, int)>& holds)
{
    return rc::check([&] {
        const int size = *rc::gen::inRange(1, largestSize + 1).as("size");
        std::mt19937 random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())).as("seed"));
        return holds(random, size);
    });
}

} // namespace passlens::test
