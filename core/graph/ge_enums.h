#pragma once

#include <QString>

#include <string_view>

namespace passlens {

/// What one of GE's integer attributes stands for, such as a data type or a format. Empty if it is only a number.
QString meaningOf(std::string_view key, std::int64_t number);

} // namespace passlens
