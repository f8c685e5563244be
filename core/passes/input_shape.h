#pragma once

#include "core/analysis/shapes/shape_inference.h"

namespace passlens {

inline constexpr const char* inputShapeOption = "input_shape";

/// In the order of the option, which decides what the values of a gear mean.
using InputShapeList = std::vector<std::pair<NodeId, Shape>>;

/// The graph inputs of the root.
std::vector<NodeId> graphInputs(const Model& model);

/// Reads "x:1,3,224,224;y:-1,8". Throws OptionError.
InputShapeList readInputShapes(const Model& model, const std::string& text);
std::string writeInputShapes(const Model& model, const InputShapeList& shapes);

/// Gives the inputs those shapes, and the rest of the graph what follows from them.
void bindInputShapes(Model& model, const InputShapeList& shapes, const JobControl& control);

} // namespace passlens
