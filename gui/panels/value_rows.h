#pragma once

#include "gui/panels/inspector_rows.h"

/// The inspector's rows for values. What they describe must outlive them.
namespace passlens {

/// By key, with private ones last. Those that differ from `before`, if given, come first and show the old value too.
std::vector<InspectorRow> rowsFor(const Attributes& attributes, const Attributes* before = nullptr);
std::vector<InspectorRow> rowsFor(const TensorDesc& desc, const TensorDesc* before = nullptr);

/// Marked as changed, and with both values, if they differ.
InspectorRow rowForChange(const QString& name, const QString& before, const QString& now);

} // namespace passlens
