#pragma once

#include "core/formats/folder/timeline.h"

namespace passlens {

/// One for each graph of each process, and another for each time that a graph is compiled again.
std::vector<Timeline> findGeTimelines(const QString& folder, const std::vector<DumpFile>& files);

} // namespace passlens
