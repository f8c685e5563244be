#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace passlens {

using PyPtoJson = nlohmann::json;

/// The first of `keys` that the object has with a value other than null. The dialects differ in their keys.
const PyPtoJson* member(const PyPtoJson& object, std::initializer_list<const char*> keys);
/// A string, or the digits of a number. Hashes come as both, and exceed 63 bits. Empty for anything else.
std::string textOf(const PyPtoJson* json);
std::optional<std::int64_t> integerOf(const PyPtoJson* json);

} // namespace passlens
