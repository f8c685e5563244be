#pragma once

#include "core/graph/value.h"

namespace passlens {

using Shape = std::vector<std::int64_t>;

inline constexpr std::int64_t unknownDimension = -1;
/// The only dimension of a shape whose rank is unknown.
inline constexpr std::int64_t unknownRank = -2;

struct TensorDesc {
    /// GE's name for it, such as DT_FLOAT16. Empty if unknown.
    std::string dataType;
    /// In a GE dump, a shape without dimensions is a scalar or has not been inferred yet.
    std::optional<Shape> shape;
    std::string format;
    Attributes attributes;
    /// The other fields of the file's record, under the file's names.
    Attributes fields;
    /// Written beside the shape: PyPTO's memory type, or the label of a DOT edge.
    std::string label;

    /// What an unknown dimension is called, such as "batch". Empty if it has no name.
    std::string_view dimensionName(std::size_t index) const;
    void setDimensionNames(const std::vector<std::string>& names);

    /// Elements times element size, without padding. Nothing if either is unknown.
    std::optional<std::int64_t> byteSize() const;

    bool operator==(const TensorDesc&) const = default;
};

} // namespace passlens
