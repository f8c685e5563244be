#include "core/analysis/shapes/ge_rules.h"

#include "core/graph/operator_types.h"

namespace passlens {
namespace {

using Result = std::optional<Shape>;

bool keepsShape(std::string_view type)
{
    return isOneOf(type, {"Abs",           "AscendAntiQuant",
                          "BatchNorm",     "BiasAdd",
                          "BNInfer",       "BNInference",
                          "BNInferenceD",  "BNTrainingUpdate",
                          "Cast",          "ClipByValue",
                          "Cos",           "Dropout",
                          "DropOutDoMask", "DropOutDoMaskV3",
                          "Elu",           "Erf",
                          "Exp",           "FastGelu",
                          "Floor",         "Gelu",
                          "HcomAllReduce", "Identity",
                          "LayerNorm",     "LeakyRelu",
                          "Log",           "LogSoftmaxV2",
                          "LRN",           "Mish",
                          "Muls",          "Adds",
                          "Neg",           "OnesLike",
                          "Power",         "PRelu",
                          "Reciprocal",    "Relu",
                          "ReLU",          "Relu6",
                          "RmsNorm",       "Rsqrt",
                          "Scale",         "Sigmoid",
                          "Sin",           "Softmax",
                          "SoftmaxV2",     "Softplus",
                          "Sqrt",          "Square",
                          "StopGradient",  "Swish",
                          "Tanh",          "ZerosLike"});
}

bool broadcasts(std::string_view type)
{
    return isOneOf(type, {"Add",          "AddN",
                          "AddV2",        "Div",
                          "Eltwise",      "Equal",
                          "FloorDiv",     "Greater",
                          "GreaterEqual", "Less",
                          "LessEqual",    "LogicalAnd",
                          "LogicalOr",    "Maximum",
                          "Minimum",      "Mul",
                          "NotEqual",     "Pow",
                          "RealDiv",      "ReluGrad",
                          "SelectV2",     "SquaredDifference",
                          "Sub"});
}

/// Their output has one entry along its first dimension for each of their input's.
bool keepsBatch(std::string_view type)
{
    return isOneOf(type, {"AscendDequant", "AscendQuant", "AscendRequant", "AvgPool", "AvgPoolV2", "Conv2D", "Conv3D",
                          "Deconvolution", "DepthwiseConv2D", "FullyConnection", "GlobalAveragePool", "MaxPool",
                          "MaxPoolV3", "Pooling", "ResizeBilinearV2D", "ResizeNearestNeighborV2D", "TransData"});
}

Result broadcast(Shape a, const Shape& b)
{
    a.insert(a.begin(), std::max(a.size(), b.size()) - a.size(), 1);
    for (std::size_t back = 1; back <= b.size(); ++back) {
        std::int64_t& mine = a[a.size() - back];
        const std::int64_t other = b[b.size() - back];
        if (mine > 1 && other > 1 && mine != other) {
            return std::nullopt;
        }
        mine = mine == 1 || (mine < 0 && other != 1) ? other : mine;
    }
    return a;
}

Result broadcastAll(const NodeFacts& node)
{
    Result shape = Shape();
    for (const TensorFact& input : node.inputs) {
        shape = shape && input.shape() ? broadcast(*shape, *input.shape()) : std::nullopt;
    }
    return shape;
}

Result matrixProduct(const Shape& a, const NodeFacts& node)
{
    const Shape* b = node.input(1).shape();
    if (!b || a.size() < 2 || b->size() < 2) {
        return std::nullopt;
    }
    const auto isTransposed = [&](const std::string& which) {
        return node.integer("transpose_" + which, 0) + node.integer("adj_" + which, 0) != 0;
    };
    Result shape = broadcast({a.begin(), a.end() - 2}, {b->begin(), b->end() - 2});
    if (shape) {
        shape->push_back(a[a.size() - (isTransposed("x1") ? 1 : 2)]);
        shape->push_back((*b)[b->size() - (isTransposed("x2") ? 2 : 1)]);
    }
    return shape;
}

Result convolved(Shape image, const NodeFacts& node)
{
    const TensorFact& filter = node.input(1);
    const std::string& format = node.input(0).desc->format;
    const auto list = [&](const char* key) { return integersOf(node.op.attributes.find(key)); };
    const Shape strides = list("strides");
    const Shape pads = list("pads");
    const Shape dilations = list("dilations").empty() ? Shape(4, 1) : list("dilations");
    if (!filter.shape() || !isOneOf(format, {"NCHW", "NHWC"}) ||
        !isOneOf(filter.desc->format, {"NCHW", "NHWC", "HWCN"}) ||
        !std::ranges::all_of(
            std::array<const Shape*, 5>{&image, filter.shape(), &strides, &pads, &dilations}, [](const Shape* four) {
                return four->size() == 4 && std::ranges::max(*four) < 1 << 30 && std::ranges::min(*four) >= -1;
            })) {
        return std::nullopt;
    }
    const bool isSame = node.op.attributes.text("padding") == "SAME" || pads.front() < 0;
    const auto ofFilter = [&](char letter) { return (*filter.shape())[filter.desc->format.find(letter)]; };
    for (const auto& [letter, pad] : {std::pair('H', 0), std::pair('W', 2)}) {
        const std::size_t axis = format.find(letter);
        const std::int64_t reach =
            isSame ? image[axis] - 1
                   : image[axis] + pads[pad] + pads[pad + 1] - dilations[axis] * (ofFilter(letter) - 1) - 1;
        image[axis] = image[axis] < 0 || reach < 0 || strides[axis] < 1 || ofFilter(letter) < 1
                          ? unknownDimension
                          : reach / strides[axis] + 1;
    }
    image[format.find('C')] = ofFilter('N');
    return image;
}

/// Holds while nothing but the batch differs from the shapes that the compiler worked out.
Result withNewBatch(const Shape& input, const NodeFacts& node)
{
    const TensorDescPtr& oldInput = node.op.input(0).desc;
    const TensorDescPtr& oldOutput = node.op.output(0).desc;
    const auto startsWithBatch = [](const TensorDescPtr& desc) {
        return desc && desc->shape && desc->shape->size() > 1 && desc->format.starts_with('N');
    };
    if (!startsWithBatch(oldInput) || !startsWithBatch(oldOutput) || input.empty() ||
        oldInput->shape->front() != oldOutput->shape->front() ||
        !std::equal(input.begin() + 1, input.end(), oldInput->shape->begin() + 1, oldInput->shape->end())) {
        return std::nullopt;
    }
    Shape shape = *oldOutput->shape;
    shape.front() = input.front();
    return shape;
}

Result concatenated(Shape shape, const NodeFacts& node)
{
    const bool endsWithAxis = node.op.type == "ConcatV2";
    const auto axes = node.integers("concat_dim", node.inputs.size() - 1);
    const std::optional<std::size_t> axis =
        axes && axes->size() == 1 ? axisIn(axes->front(), shape.size()) : std::nullopt;
    for (std::size_t index = 1; axis && index + (endsWithAxis ? 1 : 0) < node.inputs.size(); ++index) {
        const Shape* other = node.input(index).shape();
        std::int64_t& size = shape[*axis];
        if (!other || other->size() != shape.size() || (*other)[*axis] < 0 || size < 0 ||
            __builtin_add_overflow(size, (*other)[*axis], &size)) {
            size = unknownDimension;
        }
    }
    return axis ? Result(shape) : std::nullopt;
}

Result transposed(const Shape& input, const NodeFacts& node)
{
    Shape shape;
    for (const std::int64_t axis : node.integers("perm", 1).value_or(Shape())) {
        const std::optional<std::size_t> at = axisIn(axis, input.size());
        shape.push_back(at ? input[*at] : unknownDimension);
    }
    return shape.size() == input.size() ? Result(shape) : std::nullopt;
}

Result reduced(const Shape& input, const std::optional<Shape>& axes, bool keepsRank)
{
    Shape shape;
    for (std::size_t index = 0; axes && index < input.size(); ++index) {
        if (std::ranges::none_of(*axes, [&](std::int64_t axis) { return axisIn(axis, input.size()) == index; })) {
            shape.push_back(input[index]);
        } else if (keepsRank) {
            shape.push_back(1);
        }
    }
    return axes && !axes->empty() ? Result(shape) : std::nullopt;
}

Result gathered(Shape shape, const NodeFacts& node)
{
    const auto axes = node.integers("axis", 2);
    const auto axis = axes ? axisIn(axes->empty() ? 0 : axes->front(), shape.size()) : std::nullopt;
    const Shape* indexes = node.input(1).shape();
    if (!axis || !indexes || node.integer("batch_dims", 0) != 0) {
        return std::nullopt;
    }
    shape.insert(shape.erase(shape.begin() + *axis), indexes->begin(), indexes->end());
    return shape;
}

/// One bit for each element, in whole blocks of 16 bytes.
Result dropOutMask(const NodeFacts& node)
{
    const std::optional<Shape> masked = node.input(0).exactIntegers();
    const std::int64_t count = masked ? elementCount(*masked) : unknownDimension;
    return count > 0 ? Result(Shape{((count - 1) / 128 + 1) * 16}) : std::nullopt;
}

/// These rules need a format whose axes are the ones that the attributes mean.
Result inferInPlainFormat(const Shape& input, const NodeFacts& node)
{
    const std::string& type = node.op.type;
    if (isOneOf(type, {"MatMul", "MatMulV2", "BatchMatMul", "BatchMatMulV2"})) {
        return matrixProduct(input, node);
    }
    if (isOneOf(type, {"ConcatD", "ConcatV2D", "ConcatV2"})) {
        return concatenated(input, node);
    }
    if (isOneOf(type, {"Transpose", "TransposeD"})) {
        return transposed(input, node);
    }
    if (isOneOf(type, {"ReduceMean", "ReduceMeanD", "ReduceSum", "ReduceSumD", "ReduceMax", "ReduceMaxD", "ReduceMin",
                       "ReduceMinD"})) {
        return reduced(input, node.integers("axes", 1), node.integer("keep_dims", 0) != 0);
    }
    if (type == "Squeeze") {
        return reduced(input, node.integers("axis", 1), false);
    }
    if (isOneOf(type, {"Gather", "GatherV2", "GatherV2D"})) {
        return gathered(input, node);
    }
    if (isOneOf(type, {"Flatten", "FlattenV2"}) && !input.empty() && node.integer("axis", 1) == 1 &&
        node.integer("end_axis", -1) == -1) {
        return Shape{input.front(), elementCount(std::span(input).subspan(1))};
    }
    if (type == "DropOutGenMask") {
        return dropOutMask(node);
    }
    if (type == "Shape") {
        return Shape{std::ssize(input)};
    }
    return type == "Conv2D" ? convolved(input, node) : std::nullopt;
}

} // namespace

std::optional<Shape> inferGeShape(const NodeFacts& node)
{
    const Shape* input = node.input(0).shape();
    if (!input) {
        return std::nullopt;
    }
    if (keepsShape(node.op.type)) {
        return *input;
    }
    if (broadcasts(node.op.type)) {
        return broadcastAll(node);
    }
    if (Result shape = keepsBatch(node.op.type) ? withNewBatch(*input, node) : std::nullopt) {
        return shape;
    }
    const auto isPlain = [](const TensorDescPtr& desc) {
        return !desc || isOneOf(desc->format, {"", "ND", "NCHW", "NHWC", "HWCN", "NCDHW", "NDHWC", "FORMAT_RESERVED"});
    };
    const bool allPlain =
        isPlain(node.op.output(0).desc) && std::ranges::all_of(node.inputs, isPlain, &TensorFact::desc);
    return allPlain ? inferInPlainFormat(*input, node) : std::nullopt;
}

} // namespace passlens
