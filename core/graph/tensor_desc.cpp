#include "core/graph/tensor_desc.h"

#include "core/graph/data_type.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr const char* dimensionNames = "dimension_names";

} // namespace

std::string_view TensorDesc::dimensionName(std::size_t index) const
{
    const List* names = attributes.get<List>(dimensionNames);
    const auto* name = names && index < names->items.size() ? names->items[index].get<std::string>() : nullptr;
    return name ? *name : std::string_view();
}

void TensorDesc::setDimensionNames(const std::vector<std::string>& names)
{
    if (std::ranges::all_of(names, &std::string::empty)) {
        attributes.remove(dimensionNames);
    } else {
        attributes.set(dimensionNames, listOf(ListKind::Text, names, std::identity()));
    }
}

std::optional<std::int64_t> TensorDesc::byteSize() const
{
    const DataType* type = dataTypeNamed(dataType);
    if (!shape || !type || type->bits == 0) {
        return std::nullopt;
    }
    std::int64_t bits = type->bits;
    for (const std::int64_t dimension : *shape) {
        if (dimension < 0 || __builtin_mul_overflow(bits, dimension, &bits)) {
            return std::nullopt;
        }
    }
    return bits / 8 + (bits % 8 == 0 ? 0 : 1);
}

} // namespace passlens
