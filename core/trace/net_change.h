#pragma once

#include "core/trace/cursor.h"

namespace passlens {

/// The difference between the start of a run and a cursor. What was made and taken back in between cancels out.
struct NetChange {
    std::vector<NodeId> nodesAdded;
    std::vector<NodeId> nodesRemoved;
    std::vector<EdgeId> edgesAdded;
    std::vector<EdgeId> edgesRemoved;
    /// New and changed values only. For an added node, that is all of them.
    std::vector<std::pair<NodeId, Attributes>> attributesSet;
    std::vector<NodeId> renamed;
    std::vector<NodeId> retyped;
};

NetChange netChange(const Cursor& cursor);

} // namespace passlens
