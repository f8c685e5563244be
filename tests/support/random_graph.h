#pragma once

#include "core/passes/registry.h"
#include "tests/support/graph_builder.h"
#include "tests/support/property.h"

namespace passlens::test {

/// An acyclic graph with shared and repeated inputs, two outputs a node, and parallel control edges.
GraphBuilder randomGraph(std::mt19937& random, int size);

/// SwapSpacePass on a few random inputs, in a random sort mode.
Pipeline randomSwaps(std::mt19937& random, const Model& model);

} // namespace passlens::test
