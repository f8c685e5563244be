#include "core/trace/net_change.h"

#include <map>

namespace passlens {
namespace {

void addNodeChanges(const Cursor& cursor, NodeId node, NetChange& net)
{
    const Change change = cursor.nodeChange(node, cursor.trace().start);
    if (change == Change::Removed) {
        net.nodesRemoved.push_back(node);
    }
    if (change != Change::Added && change != Change::Modified) {
        return;
    }
    const Operator& before = cursor.trace().start.op(node);
    const Operator& now = cursor.model().op(node);
    Attributes set;
    for (const AttributePtr& attribute : now.attributes) {
        const Value* old = change == Change::Added ? nullptr : before.attributes.find(attribute->key);
        if (!old || (old != &attribute->value && *old != attribute->value)) {
            set.append(attribute);
        }
    }
    if (!set.empty()) {
        net.attributesSet.emplace_back(node, std::move(set));
    }
    if (change == Change::Added) {
        net.nodesAdded.push_back(node);
        return;
    }
    if (before.name != now.name) {
        net.renamed.push_back(node);
    }
    if (before.type != now.type) {
        net.retyped.push_back(node);
    }
}

} // namespace

NetChange netChange(const Cursor& cursor)
{
    const Model& model = cursor.model();
    NetChange net;
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        addNodeChanges(cursor, node, net);
    }

    // Added edges have the highest ids, so every removed edge that one could cancel is known by then.
    std::multimap<std::pair<Endpoint, Endpoint>, EdgeId> removed;
    for (EdgeId id = 0; id < model.edgeLimit(); ++id) {
        const std::pair ends{model.edge(id).from, model.edge(id).to};
        if (const Change change = cursor.edgeChange(id, cursor.trace().start); change == Change::Removed) {
            removed.emplace(ends, id);
        } else if (change == Change::Added) {
            if (const auto twin = removed.find(ends); twin != removed.end()) {
                removed.erase(twin);
            } else {
                net.edgesAdded.push_back(id);
            }
        }
    }
    for (const auto& [ends, id] : removed) {
        net.edgesRemoved.push_back(id);
    }
    return net;
}

} // namespace passlens
