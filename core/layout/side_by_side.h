#pragma once

#include "core/layout/layout.h"

namespace passlens {

/// Lays out each part by itself, so that like parts look alike, and puts them in a row. A part is the boxes from one of
/// the ascending `partStarts` up to the next, and no edge may join two parts.
Layout layOutSideBySide(const LayoutGraph& graph, const std::vector<int>& partStarts, DotPool& pool,
                        const JobControl& control);

} // namespace passlens
