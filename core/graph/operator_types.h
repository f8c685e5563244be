#pragma once

#include "core/graph/operator.h"

#include <algorithm>
#include <initializer_list>

namespace passlens {

inline bool isOneOf(std::string_view type, std::initializer_list<std::string_view> types)
{
    return std::ranges::contains(types, type);
}

/// On a subgraph's Data node, and on the inputs of its NetOutput: the port of the calling node that it stands for.
inline constexpr const char* parentIndexAttribute = "_parent_node_index";

inline bool isGraphInput(const Operator& op)
{
    return isOneOf(op.type, {"Data", "RefData", "AippData", "AnnData"});
}

inline bool isConstant(const Operator& op)
{
    return isOneOf(op.type, {"Const", "Constant", "FileConstant", "ConstPlaceHolder"});
}

inline bool isVariable(const Operator& op)
{
    return isOneOf(op.type, {"Variable", "VariableV2"});
}

/// A node that holds a tensor and computes nothing.
inline bool isStorage(const Operator& op)
{
    return isGraphInput(op) || isConstant(op) || isVariable(op);
}

/// Values of the attribute _rt_memcpy_kind.
enum class CopyKind { None = -1, HostToDevice = 1, DeviceToHost = 2 };

/// RT_MEMORY_HOST, as a value of _input_memory_type and _output_memory_type.
inline constexpr std::int64_t hostMemoryType = 129;

inline CopyKind copyKind(const Operator& op)
{
    const auto* kind = op.type == "MemcpyAsync" ? op.attributes.get<std::int64_t>("_rt_memcpy_kind") : nullptr;
    return kind && (*kind == 1 || *kind == 2) ? static_cast<CopyKind>(*kind) : CopyKind::None;
}

} // namespace passlens
