#pragma once

#include <QString>

#include <string_view>

namespace passlens {

/// Why a file that no reader takes cannot be opened, and what to open instead.
QString explainUnreadable(std::string_view head);

} // namespace passlens
