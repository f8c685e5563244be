#pragma once

#include "core/graph/model.h"
#include "core/graph/tensor_desc.h"
#include "core/support/job_control.h"

#include <map>

namespace passlens {

/// New shapes for graph inputs.
using InputShapes = std::map<NodeId, Shape>;
using OperatorUpdates = std::vector<std::pair<NodeId, OperatorPtr>>;

/// Works out the shapes in a graph and in those that it calls, and returns the nodes that change. Shapes that the file
/// gives are kept, unless `inputs` contradict them. What no rule covers is then unknown, never stale. In a GE graph,
/// only what depends on `inputs` is touched.
OperatorUpdates inferShapes(const Model& model, GraphId graph, const InputShapes& inputs,
                            const JobControl& control = {});

} // namespace passlens
