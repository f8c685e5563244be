#pragma once

#include "cli/json_output.h"
#include "core/trace/cursor.h"

namespace passlens {

/// All of a run's report but its steps. Here and below, `end` stands after the last step.
Json outcomeToJson(const Cursor& end, const std::vector<Finding>& fileFindings);
void printRunAsJson(const Cursor& end, const std::vector<Finding>& fileFindings);
void printRunAsTable(const Cursor& end);

} // namespace passlens
