#pragma once

#include "core/graph/model.h"
#include "core/passes/ge_primitives.h"

#include <QSet>

#include <set>

namespace passlens {

/// One tensor on its way to the host and back. The pass fills this in as it goes.
struct Swap {
    Endpoint tensor;
    /// The inputs that the option names. GE itself keeps only their nodes' names (S6).
    std::set<Endpoint> namedInputs;
    /// The inputs that read the tensor, in peer order, and the two parts of that list (S8).
    std::vector<Endpoint> peers;
    std::vector<Endpoint> selected;
    std::vector<Endpoint> others;
    NodeId copyOut = none;
    NodeId copyIn = none;
    NodeId trigger = none;
};

/// The distinct nodes of the ports, in order.
inline std::vector<NodeId> nodesOf(std::span<const Endpoint> ports)
{
    std::vector<NodeId> nodes;
    if (ports.size() == 1) {
        return {ports.front().node};
    }
    QSet<NodeId> seen;
    seen.reserve(std::ssize(ports));
    for (const Endpoint port : ports) {
        if (!seen.contains(port.node)) {
            seen.insert(port.node);
            nodes.push_back(port.node);
        }
    }
    return nodes;
}

} // namespace passlens
