#pragma once

#include "core/analysis/shapes/tensor_fact.h"

namespace onnx {
class OpSchema;
}

namespace passlens {

/// Which of the ONNX library's rules may be used for a node. The library is older than users' models.
struct OnnxSignature {
    /// Null if none may.
    const onnx::OpSchema* schema = nullptr;
    /// These two are for a rule that stands in for that of another operator.
    bool takesAttributes = true;
    std::size_t mostInputs = std::numeric_limits<std::size_t>::max();
};

OnnxSignature signatureFor(const Operator& op, const Record& opsets);
/// False for the attributes that PassLens and the passes add, and for some newer ones that concern only values.
bool canAffectShapes(std::string_view key);
/// The library's rules trust their input. They divide by strides, and index shapes without looking at the rank.
bool isSafeToInfer(const NodeFacts& node);

} // namespace passlens
