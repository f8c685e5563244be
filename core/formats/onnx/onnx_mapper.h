#pragma once

#include "core/formats/document.h"
#include "core/formats/protobuf/payloads.h"

#include <onnx/onnx_pb.h>

namespace passlens {

/// Builds the document's model the way GE's ONNX parser would: inputs, initializers and outputs become Data, Const and
/// NetOutput nodes. Every node gets a name of its own.
void mapOnnxModel(const onnx::ModelProto& message, const Payloads& payloads, Document& document,
                  const JobControl& control);

} // namespace passlens
