#pragma once

#include "core/graph/model.h"

#include <QString>

/// How nodes, tensors and values read in sentences, labels and panels. All results are plain text.
namespace passlens {

/// The type, and for a copy between device and host its direction.
QString titleOf(const Operator& op);
QString nameOf(const Model& model, NodeId node);
/// "name:port"
QString nameOf(const Model& model, Endpoint end);
/// "a, b, c and 4 more"
QString namesOf(const Model& model, const std::vector<NodeId>& nodes);
/// "a:0 → b:1"
QString describeEdge(const Model& model, const Edge& edge);
/// "a → b → a"
QString describeCycle(const Model& model, const std::vector<NodeId>& cycle);

/// "8×1024×?"; "[ ]" without dimensions; "?" if unknown.
QString describeShape(const TensorDesc& desc);
/// Empty if unknown. A shape without dimensions may not have been inferred yet, so it gives no size.
QString describeSize(const TensorDesc& desc);
/// "float16". Empty if unknown.
QString shortDataType(const TensorDesc& desc);
/// "float16 8×1024 ND, 16 KiB"
QString describeTensor(const TensorDesc& desc);
/// One line, shortened if the value is long.
QString describeValue(const Value& value);

} // namespace passlens
