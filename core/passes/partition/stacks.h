#pragma once

#include "core/graph/operator_types.h"

namespace passlens {

/// Equal on all operations of one stack.
inline constexpr const char* handleAttribute = "_data_flow_handle";
inline constexpr const char* forceUnknownAttribute = "_force_unknown_shape";

inline bool isStackOperation(const Operator& op)
{
    return isOneOf(op.type, {"Stack", "StackPush", "StackPop", "StackClose"});
}

} // namespace passlens
