#include "core/analysis/shapes/shape_arithmetic.h"

#include "core/graph/data_type.h"
#include "core/graph/operator_types.h"

#include <ranges>

namespace passlens {
namespace {

using Number = std::optional<std::int64_t>;

Integers sliced(const Integers& all, std::int64_t start, std::int64_t end)
{
    const auto clamped = [size = std::ssize(all)](std::int64_t at) {
        return std::clamp<std::int64_t>(at < 0 ? at + size : at, 0, size);
    };
    return {all.begin() + clamped(start), all.begin() + std::max(clamped(start), clamped(end))};
}

std::optional<Integers> shapeOf(const NodeFacts& node)
{
    const Shape* shape = node.input(0).shape();
    if (!shape) {
        return std::nullopt;
    }
    const auto all = *shape | std::views::transform([](std::int64_t size) { return size < 0 ? Number() : size; }) |
                     std::ranges::to<Integers>();
    return sliced(all, node.integer("start", 0), node.integer("end", std::ssize(all)));
}

std::optional<Integers> gathered(const Integers& all, const NodeFacts& node)
{
    const auto indexes = node.input(1).exactIntegers();
    Integers picked;
    for (const std::int64_t index : indexes.value_or(Shape())) {
        const std::optional<std::size_t> at = axisIn(index, all.size());
        picked.push_back(at ? all[*at] : Number());
    }
    return indexes ? std::optional(picked) : std::nullopt;
}

std::optional<Integers> slice(const Integers& all, const NodeFacts& node)
{
    const auto starts = node.integers("starts", 1);
    const auto ends = node.integers("ends", 2);
    const auto steps = node.integers("steps", 4);
    const bool isPlain =
        starts && ends && steps && starts->size() == 1 && ends->size() == 1 && (steps->empty() || *steps == Shape{1});
    return isPlain ? std::optional(sliced(all, starts->front(), ends->front())) : std::nullopt;
}

std::optional<Integers> concatenated(const NodeFacts& node)
{
    Integers all;
    for (const TensorFact& input : node.inputs) {
        if (!input.integers || std::ssize(all) > largestReadConstant) {
            return std::nullopt;
        }
        all.append_range(*input.integers);
    }
    return all;
}

Number apply(std::string_view type, std::int64_t a, std::int64_t b)
{
    std::int64_t result = 0;
    if (type == "Div") {
        return a >= 0 && b > 0 ? a / b : Number();
    }
    const bool overflows = type == "Add"   ? __builtin_add_overflow(a, b, &result)
                           : type == "Sub" ? __builtin_sub_overflow(a, b, &result)
                                           : __builtin_mul_overflow(a, b, &result);
    return overflows ? Number() : result;
}

std::optional<Integers> combined(const Integers& left, const NodeFacts& node)
{
    const std::optional<Integers>& right = node.input(1).integers;
    if (!right || left.empty() || right->empty() ||
        (left.size() != right->size() && left.size() != 1 && right->size() != 1)) {
        return std::nullopt;
    }
    Integers result(std::max(left.size(), right->size()));
    for (std::size_t index = 0; index < result.size(); ++index) {
        const Number a = left[index % left.size()];
        const Number b = (*right)[index % right->size()];
        result[index] = a && b ? apply(node.op.type, *a, *b) : Number();
    }
    return result;
}

/// The dimensions that are not copied to the same place of the output.
std::int64_t countWithout(Shape shape, const std::vector<bool>& copied)
{
    for (std::size_t index = 0; index < std::min(shape.size(), copied.size()); ++index) {
        shape[index] = copied[index] ? 1 : shape[index];
    }
    return elementCount(shape);
}

} // namespace

std::optional<Integers> computeIntegers(const NodeFacts& node)
{
    const std::string& type = node.op.type;
    const std::optional<Integers>& first = node.input(0).integers;
    if (type == "Shape") {
        return shapeOf(node);
    }
    if (!first) {
        return std::nullopt;
    }
    if (isOneOf(type, {"Identity", "Cast", "Squeeze", "Unsqueeze", "Reshape"})) {
        return first;
    }
    if (isOneOf(type, {"Concat", "ConcatD", "ConcatV2D", "Pack"})) {
        // GE's Concat starts with its axis.
        return node.op.attributes.find("N") && type == "Concat" ? std::nullopt : concatenated(node);
    }
    if (isOneOf(type, {"Add", "Sub", "Mul", "Div"})) {
        return combined(*first, node);
    }
    if (isOneOf(type, {"Gather", "GatherV2", "GatherV2D"})) {
        return gathered(*first, node);
    }
    // GE's Slice has a size where ONNX's has an end, and never more than three inputs.
    const bool isOnnxSlice = type == "Slice" && (node.inputs.size() > 3 || node.op.attributes.find("ends"));
    return isOnnxSlice ? slice(*first, node) : std::nullopt;
}

std::optional<Shape> reshaped(const NodeFacts& node)
{
    const Shape* input = node.input(0).shape();
    const std::vector<std::int64_t> stated = integersOf(node.op.attributes.find("shape"));
    const std::optional<Integers> target =
        node.input(1).isConnected ? node.input(1).integers : Integers(stated.begin(), stated.end());
    if (!target || node.integer("axis", 0) != 0 || node.integer("num_axes", -1) != -1) {
        return std::nullopt;
    }
    Shape shape;
    std::vector<bool> copied;
    for (const Number& size : *target) {
        copied.push_back(size == 0 && node.integer("allowzero", 0) == 0);
        const bool hasSource = input && shape.size() < input->size();
        shape.push_back(!copied.back() ? std::max(size.value_or(-1), unknownDimension)
                        : hasSource    ? (*input)[shape.size()]
                                       : unknownDimension);
    }
    const std::int64_t total = input ? countWithout(*input, copied) : unknownDimension;
    const auto open = std::ranges::find(*target, Number(-1)) - target->begin();
    if (open < std::ssize(shape)) {
        copied[open] = true;
    }
    const std::int64_t rest = countWithout(shape, copied);
    if (total < 0 || rest <= 0) {
        return shape;
    }
    if (open < std::ssize(shape) ? total % rest != 0 : total != rest) {
        return std::nullopt; // a target that was fixed for another input shape
    }
    if (open < std::ssize(shape)) {
        shape[open] = total / rest;
    }
    return shape;
}

} // namespace passlens
