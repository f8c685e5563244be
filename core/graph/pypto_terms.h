#pragma once

#include "core/graph/model.h"

/// Where the model keeps what only PyPTO has. Attributes carry the keys of its JSON.
namespace passlens::pypto {

/// On a graph: "tensor graph", "tile graph", "root" or "leaf", where the file says.
inline constexpr const char* kindAttribute = "kind";
inline constexpr const char* leafKind = "leaf";

/// Among a graph's fields: its place in the file's list of functions.
inline constexpr const char* indexField = "index";

inline bool isLeaf(const Graph& graph)
{
    return graph.header.attributes.text(kindAttribute) == leafKind;
}

/// The id of the tensor at a port within its function.
inline std::optional<std::int64_t> magicOf(const Port& port)
{
    const auto* magic = port.desc ? port.desc->attributes.get<std::int64_t>("magic") : nullptr;
    return magic ? std::optional(*magic) : std::nullopt;
}

} // namespace passlens::pypto
