#pragma once

#include "cli/commands.h"

namespace passlens {

/// What `info` prints for a folder.
void printFolder(const Arguments& arguments);

} // namespace passlens
