#pragma once

#include "core/graph/model.h"

/// Synthetic graphs with the structure and tensor sizes of real ones. They compute nothing.
namespace passlens::test {

/// A transformer's forward pass, gradients and updates.
Model trainingStep(int layers);
/// Its forward pass alone.
Model inference(int layers);
/// No block repeats, so the layout cache cannot help.
Model irregular(int nodes, unsigned seed);
/// Tiles of a matrix product, which share their operands.
Model tiles(int side);
/// The JSON of a PyPTO leaf in which every eighth operation writes an outcast.
std::string pyptoLeaf(int operations);

} // namespace passlens::test
