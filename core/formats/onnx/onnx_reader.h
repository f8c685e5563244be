#pragma once

#include "core/formats/reader.h"

namespace passlens {

extern const Reader onnxBinaryReader;
/// Protobuf text.
extern const Reader onnxTextReader;
/// ONNX's own compact syntax, which starts with "<ir_version: …>".
extern const Reader onnxSyntaxReader;

} // namespace passlens
