#pragma once

#include "core/formats/pypto/pypto_json.h"
#include "core/graph/tensor_desc.h"

#include <unordered_map>

namespace passlens {

/// Turns PyPTO's JSON into the model's values. Equal attributes are made once and shared.
class PyPtoValues {
public:
    /// All members but `skipped`. The object must outlive this.
    Attributes attributesOf(const PyPtoJson& object, std::initializer_list<std::string_view> skipped);
    /// With the named attributes brought to the top, and the positional ones spelled out where they can be.
    Attributes attributesOfOperation(const PyPtoJson& operation, bool isCurrentDialect);
    /// `raw` is the buffer that the tensor is a window into, or null.
    TensorDescPtr descOf(const PyPtoJson& tensor, const PyPtoJson* raw);

private:
    struct Key {
        std::string_view name;
        const PyPtoJson* value;

        bool operator==(const Key& other) const { return name == other.name && *value == *other.value; }
        std::size_t operator()(const Key& key) const
        {
            return std::hash<std::string_view>()(key.name) ^ std::hash<PyPtoJson>()(*key.value);
        }
    };

    std::unordered_map<Key, AttributePtr, Key> m_attributes;
};

} // namespace passlens
