#pragma once

#include "core/formats/reader.h"

namespace passlens {

/// PyPTO's graph JSON in all its dialects. The root of a pass dump brings along the leaves that lie beside it.
extern const Reader pyptoReader;

} // namespace passlens
