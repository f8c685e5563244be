#pragma once

#include "core/support/job_control.h"
#include "gui/charts/chart.h"

namespace passlens {

/// As a picture, or for .csv as its data. Writes the file whole or not at all. Throws Error or Cancelled.
void exportChart(const Chart& chart, const QString& path, const JobControl& control = {});

} // namespace passlens
