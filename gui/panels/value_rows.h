#pragma once

#include "gui/panels/inspector_rows.h"

/// The inspector's rows for values. What they describe must outlive them.
namespace passlens {

/// In the order of their keys. Those that differ from `before`, if that is given, show the old value too.
std::vector<InspectorRow> rowsFor(const Attributes& attributes, const Attributes* before = nullptr);
std::vector<InspectorRow> rowsFor(const TensorDesc& desc);

} // namespace passlens
