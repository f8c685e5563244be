#pragma once

#include "core/graph/model.h"
#include "core/support/job_control.h"

#include <QString>

namespace passlens {

/// Saves the model as a ge_proto dump, whole or not at all. Throws Error or Cancelled.
void saveGeProto(const Model& model, const QString& path, const JobControl& control = {});

} // namespace passlens
