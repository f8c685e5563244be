#include "core/graph/tensor_desc.h"

#include "core/graph/data_type.h"

namespace passlens {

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
