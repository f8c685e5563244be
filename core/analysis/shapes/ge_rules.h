#pragma once

#include "core/analysis/shapes/tensor_fact.h"

namespace passlens {

/// The shape of the first output of a common GE operator. Nothing for any other, or if it cannot be told.
std::optional<Shape> inferGeShape(const NodeFacts& node);

} // namespace passlens
