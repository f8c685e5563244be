#pragma once

#include "core/graph/model.h"

#include <unordered_map>

namespace passlens {

/// Streams synchronise through a Send and a Recv with the same event id, and no edge joins the two.
struct EventEnd {
    NodeId partner = none;
    std::int64_t event = 0;
    bool sends = false;
};

/// Both ends of each pair in a graph. Ids can be reused, so the n-th Send of an id goes with its n-th Recv.
std::unordered_map<NodeId, EventEnd> eventPairs(const Model& model, GraphId graph);

} // namespace passlens
