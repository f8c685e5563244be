#pragma once

#include "core/formats/reader.h"

namespace passlens {

/// GE's own dump format: a ModelDef as protobuf text.
extern const Reader geProtoReader;

} // namespace passlens
