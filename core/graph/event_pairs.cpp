#include "core/graph/event_pairs.h"

#include <map>

namespace passlens {

std::unordered_map<NodeId, EventEnd> eventPairs(const Model& model, GraphId graph)
{
    struct Users {
        std::vector<NodeId> senders;
        std::vector<NodeId> receivers;
    };
    std::map<std::int64_t, Users> users;
    for (const NodeId node : model.directNodes(graph)) {
        const Operator& op = model.op(node);
        if (const auto* event =
                op.type == "Send" || op.type == "Recv" ? op.attributes.get<std::int64_t>("event_id") : nullptr) {
            (op.type == "Send" ? users[*event].senders : users[*event].receivers).push_back(node);
        }
    }
    std::unordered_map<NodeId, EventEnd> ends;
    for (const auto& [event, nodes] : users) {
        for (std::size_t index = 0; index < std::min(nodes.senders.size(), nodes.receivers.size()); ++index) {
            ends[nodes.senders[index]] = {nodes.receivers[index], event, true};
            ends[nodes.receivers[index]] = {nodes.senders[index], event, false};
        }
    }
    return ends;
}

} // namespace passlens
