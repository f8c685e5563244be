#pragma once

#include "core/trace/cursor.h"

namespace passlens {

/// Both print a whole run to stdout. `end` stands after its last step.
void printRunAsJson(const Cursor& end, const std::vector<Finding>& fileFindings);
void printRunAsTable(const Cursor& end);

} // namespace passlens
