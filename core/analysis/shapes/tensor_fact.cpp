#include "core/analysis/shapes/tensor_fact.h"

#include <QtEndian>

#include <ranges>

namespace passlens {

std::optional<std::vector<std::int64_t>> TensorFact::exactIntegers() const
{
    if (!integers || !std::ranges::all_of(*integers, [](const auto& number) { return number.has_value(); })) {
        return std::nullopt;
    }
    return *integers | std::views::transform([](const auto& number) { return *number; }) |
           std::ranges::to<std::vector<std::int64_t>>();
}

TensorFact TensorFact::ofShape(Shape shape, std::string dataType)
{
    return {std::make_shared<const TensorDesc>(TensorDesc{std::move(dataType), std::move(shape)})};
}

TensorFact TensorFact::ofConstant(const Tensor& tensor)
{
    TensorFact fact{tensor.desc, &tensor};
    const std::optional<std::int64_t> size = tensor.desc ? tensor.desc->byteSize() : std::nullopt;
    if (!size || *size > largestReadConstant || !tensor.data || tensor.desc->shape->size() > 1) {
        return fact;
    }
    const std::size_t width = tensor.desc->dataType == "DT_INT64" ? 8 : tensor.desc->dataType == "DT_INT32" ? 4 : 0;
    if (const std::string bytes = width == 0 ? "" : tensor.data->read(*size + 1);
        width > 0 && std::ssize(bytes) == size) {
        fact.integers.emplace();
        for (std::size_t at = 0; at < bytes.size(); at += width) {
            fact.integers->emplace_back(width == 8 ? qFromLittleEndian<qint64>(&bytes[at])
                                                   : qFromLittleEndian<qint32>(&bytes[at]));
        }
    }
    return fact;
}

const TensorFact& NodeFacts::input(std::size_t index) const
{
    static const TensorFact unconnected{.isConnected = false};
    return index < inputs.size() ? inputs[index] : unconnected;
}

std::int64_t NodeFacts::integer(std::string_view key, std::int64_t otherwise) const
{
    const auto* number = op.attributes.get<std::int64_t>(key);
    return number ? *number : op.attributes.isTrue(key) ? 1 : otherwise;
}

std::optional<std::vector<std::int64_t>> NodeFacts::integers(std::string_view key, std::size_t inputIndex) const
{
    if (const auto* number = op.attributes.get<std::int64_t>(key)) {
        return std::vector{*number};
    }
    const Value* list = op.attributes.find(key);
    return list || !input(inputIndex).isConnected ? integersOf(list) : input(inputIndex).exactIntegers();
}

std::optional<std::size_t> axisIn(std::int64_t axis, std::size_t rank)
{
    const auto size = static_cast<std::int64_t>(rank);
    return axis >= -size && axis < size ? std::optional<std::size_t>(axis < 0 ? axis + size : axis) : std::nullopt;
}

std::int64_t elementCount(std::span<const std::int64_t> dimensions)
{
    std::int64_t count = 1;
    for (const std::int64_t dimension : dimensions) {
        if (dimension < 0 || __builtin_mul_overflow(count, dimension, &count)) {
            return unknownDimension;
        }
    }
    return count;
}

} // namespace passlens
