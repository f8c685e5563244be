#pragma once

#include "core/formats/protobuf/payloads.h"

#include <onnx/onnx_pb.h>

/// Turns ONNX's types, tensors and attributes into the model's.
namespace passlens {

/// Null if the type says nothing.
TensorDescPtr descOfOnnxType(const onnx::TypeProto& type);
/// External data is never read; its place is among the description's attributes.
Tensor tensorOfOnnx(const onnx::TensorProto& tensor, const Payloads& payloads);
/// The dense shape, without elements.
Tensor tensorOfOnnx(const onnx::SparseTensorProto& tensor);
/// For anything but a graph.
Value valueOfOnnx(const onnx::AttributeProto& attribute, const Payloads& payloads);

} // namespace passlens
