#pragma once

#include "cli/json_output.h"
#include "core/analysis/diff/diff.h"

namespace passlens {

Json diffToJson(const Diff& diff);
void printDiffAsTable(const Diff& diff);

} // namespace passlens
