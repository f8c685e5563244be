#pragma once

#include "core/formats/document.h"

namespace passlens {

/// Writes the document's file again with the operations that `model` has, and the rest as it was. Throws Error.
void savePyPto(const Document& document, const Model& model, const QString& path);

} // namespace passlens
