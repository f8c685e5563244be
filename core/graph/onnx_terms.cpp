#include "core/graph/onnx_terms.h"

#include "core/graph/operator_types.h"

#include <array>

namespace passlens::onnx_terms {
namespace {

constexpr auto names = std::to_array<std::string_view>({"",
                                                        "DT_FLOAT",
                                                        "DT_UINT8",
                                                        "DT_INT8",
                                                        "DT_UINT16",
                                                        "DT_INT16",
                                                        "DT_INT32",
                                                        "DT_INT64",
                                                        "DT_STRING",
                                                        "DT_BOOL",
                                                        "DT_FLOAT16",
                                                        "DT_DOUBLE",
                                                        "DT_UINT32",
                                                        "DT_UINT64",
                                                        "DT_COMPLEX64",
                                                        "DT_COMPLEX128",
                                                        "DT_BF16",
                                                        "DT_FLOAT8_E4M3FN",
                                                        "FLOAT8E4M3FNUZ",
                                                        "DT_FLOAT8_E5M2",
                                                        "FLOAT8E5M2FNUZ",
                                                        "UINT4",
                                                        "DT_INT4",
                                                        "DT_FLOAT4_E2M1",
                                                        "DT_FLOAT8_E8M0"});

} // namespace

bool isDataTypeAttribute(std::string_view key)
{
    return isOneOf(key, {"to", "dtype", "output_dtype"});
}

std::string dataTypeName(std::int64_t elementType)
{
    return elementType >= 0 && elementType < std::ssize(names) ? std::string(names.at(elementType))
                                                               : "ONNX_TYPE_" + std::to_string(elementType);
}

int elementTypeOf(std::string_view dataType)
{
    return static_cast<int>((std::ranges::find(names, dataType) - names.begin()) % std::ssize(names));
}

} // namespace passlens::onnx_terms
