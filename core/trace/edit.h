#pragma once

#include "core/graph/model.h"

namespace passlens {

struct NodeAdded {
    NodeId node;
    NodeId after;
};

struct EdgeChanged {
    EdgeId edge;
    EdgeSlots place;
    bool added;
};

struct AttributeSet {
    NodeId node;
    std::string key;
    OperatorPtr before;
    OperatorPtr after;
};

struct NodeOrder {
    std::vector<NodeId> nodes;
    std::vector<std::int64_t> sortIds;
};

struct Reordered {
    std::shared_ptr<const NodeOrder> before;
    std::shared_ptr<const NodeOrder> after;
};

/// One primitive change. It holds all that is needed to make it and to take it back, peer order included.
using Edit = std::variant<NodeAdded, EdgeChanged, AttributeSet, Reordered>;

enum class Direction { Forward, Backward };

void applyEdit(Model& model, const Edit& edit, Direction direction);

} // namespace passlens
