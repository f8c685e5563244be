#pragma once

#include "core/analysis/shapes/tensor_fact.h"

namespace passlens {

/// Asks the ONNX library for the outputs of a node. Empty if it has no rule that is still right for the model's opset.
/// `caller` is the node that calls the function which this node is in, if there is one.
Facts inferWithOnnx(const NodeFacts& node, const Record& opsets, const Operator* caller);

} // namespace passlens
