#pragma once

#include "core/support/tr.h"

#include <cstdint>

/// What PassLens refuses to open. docs/formats.md states the same figures.
namespace passlens::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{64} << 30;
/// Of everything in a file but its weights, which are not loaded.
inline constexpr std::int64_t structureBytes = std::int64_t{2000} << 20;
inline constexpr int nestingDepth = 100;
inline constexpr int nodes = 2'000'000;
inline constexpr int edges = 20'000'000;
/// On one side of a node.
inline constexpr int ports = 200'000;

inline QString tooDeep()
{
    return Tr::tr("blocks are nested more than %1 deep, which is the limit.").arg(nestingDepth);
}

inline QString tooManyNodes()
{
    return Tr::tr("the file has more than %1 nodes, which is the limit.").arg(nodes);
}

inline QString tooManyEdges()
{
    return Tr::tr("the file has more than %1 edges, which is the limit.").arg(edges);
}

inline QString tooManyPorts()
{
    return Tr::tr("a node has more than %1 inputs or outputs, which is the limit.").arg(ports);
}

} // namespace passlens::limits
