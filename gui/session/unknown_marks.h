#pragma once

#include "core/graph/model.h"

namespace passlens {

class Session;

/// The nodes that the user treats as having unknown shapes are nothing but the names in an option.

bool areMarkedUnknown(const Session& session, const std::vector<NodeId>& nodes);
/// Undoable. It brings in the partitioning pipeline if that is not there yet.
void markUnknown(Session& session, const std::vector<NodeId>& nodes, bool isUnknown);

} // namespace passlens
