#pragma once

#include "core/graph/operator.h"
#include "core/graph/tensor_desc.h"

#include <span>

namespace passlens {

/// The elements of a small integer tensor, such as a shape that the graph computes. Some may be unknown.
using Integers = std::vector<std::optional<std::int64_t>>;

/// What shape inference knows of one tensor.
struct TensorFact {
    /// How the tensor relates to the inputs whose shapes the user has set.
    enum class Reach {
        Untouched,
        /// They only fill in what was unknown, so whatever the file says still holds.
        Refined,
        /// They contradict the file, whose shape for this tensor is then void.
        Stale,
    };

    /// Null if nothing is known.
    TensorDescPtr desc;
    const Tensor* constant = nullptr;
    std::optional<Integers> integers;
    Reach reach = Reach::Untouched;
    /// False for an optional input that is left out.
    bool isConnected = true;

    /// Null if even the rank is unknown.
    const Shape* shape() const
    {
        return desc && desc->shape && *desc->shape != Shape{unknownRank} ? &*desc->shape : nullptr;
    }
    /// Nothing unless every element is known.
    std::optional<std::vector<std::int64_t>> exactIntegers() const;

    static TensorFact ofShape(Shape shape, std::string dataType = {});
    static TensorFact ofConstant(const Tensor& tensor);
};

using Facts = std::vector<TensorFact>;

/// A node and what is known of its inputs.
struct NodeFacts {
    const Operator& op;
    std::span<const TensorFact> inputs;

    /// An unconnected one if there is no such input.
    const TensorFact& input(std::size_t index) const;
    std::int64_t integer(std::string_view key, std::int64_t otherwise) const;
    /// From the attribute if there is one, and otherwise from the input. Empty if there is neither; nothing if unknown.
    std::optional<std::vector<std::int64_t>> integers(std::string_view key, std::size_t input) const;
};

/// The most bytes of a constant that inference reads.
inline constexpr std::int64_t largestReadConstant = 1024;

/// Nothing if the axis, which may count from the end, is out of range.
std::optional<std::size_t> axisIn(std::int64_t axis, std::size_t rank);
/// Unknown if a dimension is, or on overflow.
std::int64_t elementCount(std::span<const std::int64_t> dimensions);

} // namespace passlens
