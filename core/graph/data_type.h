#pragma once

#include <cstdint>
#include <string_view>

namespace passlens {

struct DataType {
    std::string_view name;
    /// GE numbers its types twice. Attributes use this number; tensor descriptions use the one in ge_ir.proto.
    int apiNumber;
    /// Of one element; 0 if it has no size.
    int bits;
};

const DataType* dataTypeNamed(std::string_view name);
const DataType* dataTypeWithApiNumber(std::int64_t number);

} // namespace passlens
