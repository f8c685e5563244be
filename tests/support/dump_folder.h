#pragma once

#include "tests/support/files.h"

namespace passlens::test {

/// A small compile. Stage 1 repeats stage 0, stage 2 fuses Node1 and Node2 and removes Extra, stage 3 is cut off,
/// stage 4 sets an attribute, and stages 5 and 6 stand around SwapSpacePass.
void writeCompile(const Scratch& scratch);

} // namespace passlens::test
