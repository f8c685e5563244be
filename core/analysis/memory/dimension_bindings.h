#pragma once

#include "core/graph/model.h"

#include <map>

namespace passlens {

inline constexpr const char* dimensionsOption = "passlens.dimensions";

/// Values for what a file leaves unknown: "batch=8" for a named dimension, "conv:0=8,64,56,56" for one output, and
/// "?=8" for every other unknown dimension.
class DimensionBindings {
public:
    /// The items are separated by ";". Throws OptionError.
    DimensionBindings(const Model& model, const std::string& text);

    /// Elements times element size. Nothing if that is still unknown.
    std::optional<std::int64_t> bytesOf(const Operator& op, int port) const;

private:
    bool isScalar(const Operator& op, const TensorDesc& desc) const;

    std::map<std::string, Shape, std::less<>> m_values;
    bool m_hasInferredShapes;
};

} // namespace passlens
