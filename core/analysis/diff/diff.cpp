#include "core/analysis/diff/diff.h"

#include <map>

namespace passlens {
namespace {

bool isJunction(const Model& model, NodeId node)
{
    return model.isPyPto && model.op(node).isAdded;
}

} // namespace

Diff::Diff(DocumentPtr first, DocumentPtr second, const QStringList& hidden)
    : before(std::move(first)), after(std::move(second)), matching(matchNodes(before->model, after->model))
{
    const Model& was = before->model;
    const Model& is = after->model;
    PropertyComparer comparer(before->format, after->format, hidden);
    for (NodeId old = 0; old < was.nodeLimit(); ++old) {
        if (was.node(old).present && matching.newOf[old] == none) {
            (isJunction(was, old) ? junctionsRemoved : removed).push_back(old);
            std::ranges::copy(was.node(old).in, std::back_inserter(edgesRemoved));
        }
    }
    for (NodeId node = 0; node < is.nodeLimit(); ++node) {
        const NodeId old = matching.oldOf[node];
        if (old == none) {
            if (is.node(node).present) {
                (isJunction(is, node) ? junctionsAdded : added).push_back(node);
            }
            std::ranges::copy(is.node(node).in, std::back_inserter(edgesAdded));
            continue;
        }
        compareInputs(old, node);
        NodeDifference difference{
            .old = old, .node = node, .isMoved = matching.newGraphOf[was.node(old).graph] != is.node(node).graph};
        if (was.node(old).op != is.node(node).op) {
            difference.isRenamed = was.op(old).name != is.op(node).name;
            difference.isRetyped = was.op(old).type != is.op(node).type;
            difference.properties = comparer.compare(was.op(old), is.op(node));
        }
        if (difference.isRenamed || difference.isMoreThanRenamed()) {
            changed.push_back(std::move(difference));
        }
    }
    for (const GraphId old : was.graphs()) {
        if (const GraphId graph = matching.newGraphOf[old]; graph != none) {
            for (PropertyChange& change : comparer.compare(was.graph(old).header, is.graph(graph).header)) {
                graphs.emplace_back(graph, std::move(change));
            }
        }
    }
}

void Diff::compareInputs(NodeId old, NodeId node)
{
    using Key = std::tuple<NodeId, int, int>;
    const auto oldKey = [this](EdgeId id) {
        const Edge& edge = before->model.edge(id);
        return Key(matching.newOf[edge.from.node], edge.from.port, edge.to.port);
    };
    const auto newKey = [this](EdgeId id) {
        const Edge& edge = after->model.edge(id);
        return Key(edge.from.node, edge.from.port, edge.to.port);
    };
    const std::span<const EdgeId> was = before->model.node(old).in;
    const std::span<const EdgeId> is = after->model.node(node).in;
    if (std::ranges::equal(was, is, {}, oldKey, newKey)) {
        return;
    }
    std::multimap<Key, EdgeId> left;
    for (const EdgeId edge : was) {
        left.emplace(oldKey(edge), edge);
    }
    for (const EdgeId edge : is) {
        if (!left.extract(newKey(edge))) {
            edgesAdded.push_back(edge);
        }
    }
    for (const auto& [key, edge] : left) {
        edgesRemoved.push_back(edge);
    }
}

} // namespace passlens
