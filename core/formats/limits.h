#pragma once

#include <cstdint>

/// What PassLens refuses to open. docs/formats.md states the same figures.
namespace passlens::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{64} << 30;
/// Of everything in a file but its weights, which are not loaded.
inline constexpr std::int64_t structureBytes = std::int64_t{2000} << 20;
inline constexpr int nestingDepth = 100;
inline constexpr int nodes = 2'000'000;

} // namespace passlens::limits
