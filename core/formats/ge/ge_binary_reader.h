#pragma once

#include "core/formats/reader.h"

namespace passlens {

/// A compiled model: a container of binary ModelDefs, weights and kernels.
extern const Reader omReader;
/// A bare binary ModelDef.
extern const Reader airReader;

} // namespace passlens
