#pragma once

#include "core/graph/operator.h"

/// Where the model keeps what only ONNX has. All are attributes, so they survive being saved as ge_proto.
namespace passlens::onnx_terms {

/// On the model, and on a function's graph: a record of the version of each domain. "ai.onnx" is the default domain.
inline constexpr const char* opsets = "onnx_opsets";
inline constexpr const char* defaultDomain = "ai.onnx";
/// On a node outside the default domain.
inline constexpr const char* domain = "onnx_domain";
/// The name of a record that stands for an attribute of the function's caller, and of its one member.
inline constexpr const char* reference = "attribute_of_caller";

/// Attributes that hold a data type. The model has them in GE's numbering.
bool isDataTypeAttribute(std::string_view key);
/// GE's name for an element type, or ONNX's own where GE has none. Empty for 0, which is undefined.
std::string dataTypeName(std::int64_t elementType);
/// 0 if ONNX has no such type.
int elementTypeOf(std::string_view dataType);

} // namespace passlens::onnx_terms
