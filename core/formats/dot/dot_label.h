#pragma once

#include <string>

namespace passlens {

enum class DotLabelKind { Plain, Record, Html };

/// The words that Graphviz would draw for a label, on one line. `name` is that of the labelled object.
std::string textOfDotLabel(const std::string& label, DotLabelKind kind, const std::string& name);

} // namespace passlens
