#pragma once

#include "core/formats/reader.h"

namespace passlens {

/// Graphviz's language. What writeDot() wrote comes back with its exact names and ports.
extern const Reader dotReader;

} // namespace passlens
