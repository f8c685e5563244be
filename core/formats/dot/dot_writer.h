#pragma once

#include "core/graph/model.h"

namespace passlens {

/// The present ones among `nodes`, and the edges between them, in Graphviz's language.
std::string writeDot(const Model& model, GraphId graph, std::span<const NodeId> nodes);

} // namespace passlens
