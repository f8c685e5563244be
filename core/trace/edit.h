#pragma once

#include "core/graph/model.h"

namespace passlens {

struct NodeChanged {
    NodeId node;
    /// The node before it in its graph's list.
    NodeId after;
    bool added;
};

struct EdgeChanged {
    EdgeId edge;
    EdgeSlots place;
    bool added;
};

struct OperatorSet {
    enum class Part { Attribute, NameAndType, Tensors, Group };

    NodeId node;
    Part part;
    /// The attribute that is set. Empty for the other parts.
    std::string key;
    OperatorPtr before;
    OperatorPtr after;
};

struct GraphChanged {
    GraphId graph;
    /// The attribute that is set. Empty if the graph is added or removed.
    std::string key;
    /// Null while the graph is absent.
    std::shared_ptr<const Header> before;
    std::shared_ptr<const Header> after;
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
using Edit = std::variant<NodeChanged, EdgeChanged, OperatorSet, GraphChanged, Reordered>;

enum class Direction { Forward, Backward };

void applyEdit(Model& model, const Edit& edit, Direction direction);

/// As the JSON report and the breakpoints call it, such as "add_edge".
std::string_view kindOf(const Edit& edit);

} // namespace passlens
