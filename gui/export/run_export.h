#pragma once

#include "gui/export/picture_export.h"

namespace passlens {

/// Pictures of a whole run: one before the first step, and one after each. They follow the steps from graph to graph,
/// and show the surroundings of each step where the graph is large. Both functions throw Error or Cancelled.

inline constexpr int mostExportedSteps = 5000;

/// For run.svg: run-000.svg, run-001.svg and so on.
QStringList numberedPaths(const Trace& trace, const QString& path);
void exportRunAsImages(const std::shared_ptr<const Trace>& trace, const QString& path, DotPool& pool,
                       const JobControl& control = {});

bool isPagePath(const QString& path);
/// One HTML file that needs nothing else.
void exportRunAsPage(const std::shared_ptr<const Trace>& trace, const QString& title, const QString& path,
                     DotPool& pool, const JobControl& control = {});

} // namespace passlens
