#include "core/graph/model.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace passlens {
namespace {

/// As an unsigned number the control port sorts last.
unsigned sortKey(int port)
{
    return static_cast<unsigned>(port);
}

/// The list's own insert() grows it by one each time, which is quadratic at a hub.
void insertAt(EdgeList& edges, int index, EdgeId edge)
{
    edges.append(edge);
    std::rotate(edges.begin() + index, edges.end() - 1, edges.end());
}

} // namespace

bool Node::operator==(const Node& other) const
{
    return sameContent(op, other.op) &&
           std::tie(graph, sortId, present, in, out, previous, next) ==
               std::tie(other.graph, other.sortId, other.present, other.in, other.out, other.previous, other.next);
}

std::vector<GraphId> Model::graphs() const
{
    std::vector<GraphId> ids;
    for (GraphId id = 0; id < graphCount(); ++id) {
        if (m_graphs[id].present) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<NodeId> Model::directNodes(GraphId id) const
{
    std::vector<NodeId> nodes;
    for (NodeId node = m_graphs[id].first; node != none; node = m_nodes[node].next) {
        nodes.push_back(node);
    }
    return nodes;
}

std::span<const EdgeId> Model::atPort(const EdgeList& edges, Endpoint Edge::* end, int port) const
{
    const auto portOf = [&](EdgeId id) { return sortKey((m_edges[id].*end).port); };
    const unsigned wanted = sortKey(port);
    return {std::ranges::lower_bound(edges, wanted, {}, portOf), std::ranges::upper_bound(edges, wanted, {}, portOf)};
}

std::span<const EdgeId> Model::edgesFrom(Endpoint output) const
{
    return atPort(m_nodes[output.node].out, &Edge::from, output.port);
}

std::span<const EdgeId> Model::edgesInto(Endpoint input) const
{
    return atPort(m_nodes[input.node].in, &Edge::to, input.port);
}

GraphId Model::findGraph(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(m_graphs, [&](const Graph& graph) { return graph.present && graph.header.name == name; });
    return found == m_graphs.end() ? none : static_cast<GraphId>(found - m_graphs.begin());
}

GraphId Model::addGraph(Header graphHeader)
{
    m_graphs.push_back({std::move(graphHeader)});
    return graphCount() - 1;
}

NodeId Model::appendNode(GraphId graph, OperatorPtr op, std::int64_t sortId)
{
    const NodeId id = createNode(graph, std::move(op), sortId);
    attachNode(id, m_graphs[graph].last);
    return id;
}

EdgeId Model::connect(Endpoint from, Endpoint to)
{
    const EdgeId id = createEdge(from, to);
    attachEdge(id, newestSlots(id));
    return id;
}

void Model::orderConsumers(NodeId id, const std::function<std::int64_t(EdgeId)>& placeOf)
{
    std::ranges::stable_sort(m_nodes[id].out, {},
                             [&](EdgeId edge) { return std::pair(sortKey(m_edges[edge].from.port), placeOf(edge)); });
}

NodeId Model::createNode(GraphId graph, OperatorPtr op, std::int64_t sortId)
{
    m_nodes.push_back({std::move(op), graph, sortId});
    return nodeLimit() - 1;
}

void Model::attachNode(NodeId id, NodeId after)
{
    Node& node = m_nodes[id];
    Graph& graph = m_graphs[node.graph];
    NodeId& link = after == none ? graph.first : m_nodes[after].next;
    node.previous = after;
    node.next = std::exchange(link, id);
    (node.next == none ? graph.last : m_nodes[node.next].previous) = id;
    node.present = true;
}

void Model::detachNode(NodeId id)
{
    Node& node = m_nodes[id];
    Graph& graph = m_graphs[node.graph];
    (node.previous == none ? graph.first : m_nodes[node.previous].next) = node.next;
    (node.next == none ? graph.last : m_nodes[node.next].previous) = node.previous;
    node.previous = node.next = none;
    node.present = false;
}

EdgeId Model::createEdge(Endpoint from, Endpoint to)
{
    m_edges.push_back({from, to});
    return edgeLimit() - 1;
}

EdgeSlots Model::newestSlots(EdgeId id) const
{
    const Edge& edge = m_edges[id];
    const auto endIn = [](const EdgeList& edges, std::span<const EdgeId> peers) {
        return static_cast<int>(peers.data() - edges.data() + std::ssize(peers));
    };
    return {endIn(m_nodes[edge.from.node].out, edgesFrom(edge.from)),
            endIn(m_nodes[edge.to.node].in, edgesInto(edge.to))};
}

EdgeSlots Model::slotsOf(EdgeId id) const
{
    const Edge& edge = m_edges[id];
    const auto indexIn = [id](const EdgeList& edges, std::span<const EdgeId> peers) {
        return static_cast<int>(&*std::ranges::find(std::views::reverse(peers), id) - edges.data());
    };
    return {indexIn(m_nodes[edge.from.node].out, edgesFrom(edge.from)),
            indexIn(m_nodes[edge.to.node].in, edgesInto(edge.to))};
}

void Model::attachEdge(EdgeId id, EdgeSlots place)
{
    Edge& edge = m_edges[id];
    insertAt(m_nodes[edge.from.node].out, place.out, id);
    insertAt(m_nodes[edge.to.node].in, place.in, id);
    edge.present = true;
}

void Model::detachEdge(EdgeId id, EdgeSlots place)
{
    Edge& edge = m_edges[id];
    EdgeList& out = m_nodes[edge.from.node].out;
    EdgeList& in = m_nodes[edge.to.node].in;
    out.erase(out.begin() + place.out);
    in.erase(in.begin() + place.in);
    edge.present = false;
}

void Model::setOperator(NodeId id, OperatorPtr op)
{
    m_nodes[id].op = std::move(op);
}

void Model::setHeader(GraphId id, const Header* graphHeader)
{
    m_graphs[id].present = graphHeader != nullptr;
    if (graphHeader) {
        m_graphs[id].header = *graphHeader;
    }
}

void Model::setOrder(std::span<const NodeId> nodes, std::span<const std::int64_t> sortIds)
{
    for (Graph& graph : m_graphs) {
        graph.first = graph.last = none;
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        Node& node = m_nodes[nodes[index]];
        node.sortId = sortIds[index];
        attachNode(nodes[index], m_graphs[node.graph].last);
    }
}

} // namespace passlens
