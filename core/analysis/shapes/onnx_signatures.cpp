#include "core/analysis/shapes/onnx_signatures.h"

#include "core/graph/onnx_terms.h"
#include "core/graph/operator_types.h"

#include <onnx/defs/schema.h>

namespace passlens {
namespace {

/// The changes up to this opset are accounted for below. In a newer one any rule could be outdated.
constexpr std::int64_t newestReviewedOpset = 24;

/// The opset that changed the operator's outputs without adding an input or an attribute, or 0.
std::int64_t opsetOfSilentChange(const Operator& op)
{
    if (op.type == "DequantizeLinear") {
        return 19;
    }
    if (isOneOf(op.type, {"DFT", "GridSample"})) {
        return 20;
    }
    const auto* ceilMode = op.attributes.get<std::int64_t>("ceil_mode");
    return ceilMode && *ceilMode != 0 ? 18 : 0;
}

const onnx::OpSchema* schemaOf(const std::string& type, std::int64_t opset, const std::string& domain = {})
{
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(type, static_cast<int>(opset), domain);
    return schema && schema->has_type_and_shape_inference_function() ? schema : nullptr;
}

} // namespace

OnnxSignature signatureFor(const Operator& op, const Record& opsets)
{
    const std::string domain(op.attributes.text(onnx_terms::domain));
    const auto* opset = opsets.members.get<std::int64_t>(domain.empty() ? onnx_terms::defaultDomain : domain);
    const auto& ranges = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map();
    const auto range = ranges.find(domain);
    if (!opset || range == ranges.end() || *opset < 1 ||
        *opset > (domain.empty() ? std::max<std::int64_t>(newestReviewedOpset, range->second.second)
                                 : range->second.second)) {
        return {};
    }
    if (const onnx::OpSchema* schema = schemaOf(op.type, *opset, domain);
        *opset <= range->second.second && (schema || !domain.empty())) {
        return {schema};
    }
    if (isOneOf(op.type, {"Gelu", "Mish", "Swish", "BitwiseNot", "GroupNormalization", "RotaryEmbedding",
                          "MeanVarianceNormalization"})) {
        return {schemaOf("Identity", 13), false, 1};
    }
    if (isOneOf(op.type, {"GreaterOrEqual", "LessOrEqual"})) {
        return {schemaOf("Greater", 13)};
    }
    if (op.type.starts_with("Reduce") && schemaOf(op.type, *opset)) {
        return {schemaOf("ReduceSum", 13)}; // opset 18 gave its signature to all the others
    }
    const std::int64_t changedAt = opsetOfSilentChange(op);
    return {changedAt != 0 && *opset >= changedAt ? nullptr : schemaOf(op.type, *opset)};
}

bool canAffectShapes(std::string_view key)
{
    return !key.starts_with('_') &&
           !isOneOf(key, {onnx_terms::domain, "doc_string", "saturate", "round_mode", "antialias"});
}

bool isSafeToInfer(const NodeFacts& node)
{
    for (const char* key : {"strides", "dilations", "kernel_shape", "blocksize", "group"}) {
        const auto numbers = node.integers(key, node.inputs.size());
        if (numbers &&
            std::ranges::any_of(*numbers, [](std::int64_t number) { return number < 1 || number > 1 << 20; })) {
            return false;
        }
    }
    if (std::ranges::any_of(node.inputs, [](const TensorFact& input) {
            return input.isConnected && (!input.desc || onnx_terms::elementTypeOf(input.desc->dataType) == 0);
        })) {
        return false;
    }
    const std::string& type = node.op.type;
    const auto hasRank = [&](std::size_t input, std::size_t least, std::size_t most) {
        const Shape* shape = node.input(input).shape();
        return !shape || (shape->size() >= least && shape->size() <= most);
    };
    if (type.contains("Conv")) {
        const Shape* image = node.input(0).shape();
        return !image || (image->size() >= 3 && hasRank(type == "QLinearConv" ? 3 : 1, image->size(), image->size()));
    }
    if (type == "Gemm") {
        return hasRank(0, 2, 2) && hasRank(1, 2, 2);
    }
    if (isOneOf(type, {"RNN", "GRU", "LSTM", "STFT"})) {
        return hasRank(0, 3, 3);
    }
    // The rules for these have been seen to read out of bounds, or to divide by an element of an input.
    return !isOneOf(type, {"Einsum", "GatherND", "SplitToSequence", "MaxUnpool", "DFT", "MelWeightMatrix"}) ||
           !node.input(0).shape();
}

} // namespace passlens
