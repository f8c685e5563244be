#pragma once

#include "core/formats/reader.h"

namespace passlens {

/// GE's other dump format, which borrows ONNX's field names without being an ONNX model.
extern const Reader geOnnxReader;

} // namespace passlens
