#pragma once

#include "core/analysis/shapes/tensor_fact.h"

namespace passlens {

/// Exported models compute the shapes for Reshape with Shape, Gather, Concat and the like. This follows those small
/// integer tensors. Nothing if the node's first output is not one of them.
std::optional<Integers> computeIntegers(const NodeFacts& node);

/// The output of a Reshape, whose target may be known only in part.
std::optional<Shape> reshaped(const NodeFacts& node);

} // namespace passlens
