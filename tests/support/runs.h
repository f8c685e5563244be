#pragma once

#include "core/passes/registry.h"

namespace passlens::test {

/// The model after the pipeline's last step.
Model modelAfter(const Model& model, const Pipeline& pipeline);
/// Joined by spaces.
QString findingIds(const Trace& trace);

} // namespace passlens::test
