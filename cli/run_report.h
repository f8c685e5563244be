#pragma once

#include "cli/json_output.h"
#include "core/trace/cursor.h"

namespace passlens {

/// Both report a whole run. `end` stands after its last step.
Json runToJson(const Cursor& end, const std::vector<Finding>& fileFindings);
void printRunAsTable(const Cursor& end);

} // namespace passlens
