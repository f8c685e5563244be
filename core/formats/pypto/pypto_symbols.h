#pragma once

#include "core/formats/pypto/pypto_json.h"
#include "core/graph/value.h"

/// PyPTO's coded values in readable form. Those that return nothing do so when the value does not fit the code.
namespace passlens {

std::string memoryNameOf(const PyPtoJson& code);
/// Expressions in prefix form, as a list of texts such as "min(n - 4, 128)".
std::optional<Value> readSymbolicList(const PyPtoJson& expressions);
/// The `attr` array of a view, an assemble or a copy.
std::optional<Record> readPositional(std::string_view opcode, const PyPtoJson& array);

} // namespace passlens
