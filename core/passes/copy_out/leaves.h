#pragma once

#include "core/graph/model.h"

namespace passlens {

/// What the PyPTO passes share.

std::vector<GraphId> leavesOf(const Model& model);
/// In program order, without the boxes that stand for tensors.
std::vector<NodeId> operationsOf(const Model& model, GraphId leaf);
/// C3
bool isCopyOut(const Operator& op);
/// An operation that a leaf does not hold at the point where CopyOutResolve runs.
bool isSyncOrAlloc(const Operator& op);

} // namespace passlens
