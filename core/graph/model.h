#pragma once

#include "core/graph/operator.h"

#include <QVarLengthArray>

#include <span>

namespace passlens {

/// Indexes into a Model's tables. They stay valid through every edit and its undoing.
using NodeId = std::int32_t;
using EdgeId = std::int32_t;
using GraphId = std::int32_t;

inline constexpr std::int32_t none = -1;
inline constexpr GraphId rootGraph = 0;
/// The port at both ends of a control edge.
inline constexpr int controlPort = -1;

struct Endpoint {
    NodeId node = none;
    int port = 0;
    auto operator<=>(const Endpoint&) const = default; // NOLINT(modernize-use-nullptr): it mistakes the 0 of <=>
};

struct Edge {
    Endpoint from;
    Endpoint to;
    bool present = false;

    bool isControl() const { return from.port == controlPort; }
    bool operator==(const Edge&) const = default;
};

/// Most nodes have few edges. Keeping those in the node spares each copy and each walk two visits to the heap.
using EdgeList = QVarLengthArray<EdgeId, 4>;

struct Node {
    OperatorPtr op;
    GraphId graph = none;
    /// GE's "id": the position at the last sort. It identifies nothing, since new nodes repeat it (G6).
    std::int64_t sortId = 0;
    bool present = false;
    /// Both lists are in GE's neighbour order (G3): by port, control edges last, and by arrival within a port.
    EdgeList in;
    EdgeList out;
    NodeId previous = none;
    NodeId next = none;

    bool operator==(const Node& other) const;
};

/// What a file says about a graph or about the whole model, apart from the nodes.
struct Header {
    std::string name;
    Attributes attributes;
    /// The other fields of the file's record, under the file's names.
    Attributes fields;
    bool operator==(const Header&) const = default;
};

struct Graph {
    Header header;
    NodeId first = none;
    NodeId last = none;
    bool present = true;
    bool operator==(const Graph&) const = default;
};

/// Where an edge stands in the lists of its two nodes.
struct EdgeSlots {
    int out = 0;
    int in = 0;
};

/// A root graph and its subgraphs. Nodes and edges are never erased, only made absent, so the tables hold everything
/// that exists at any step of a run.
class Model {
public:
    Header header;
    /// The file states the order of each port's consumers, even where the order of its nodes implies it.
    bool statesConsumerOrder = false;
    /// The nodes are PyPTO's operations, which GE's passes and files know nothing of.
    bool isPyPto = false;

    /// The sizes of the tables, absent entries included.
    int graphCount() const { return static_cast<int>(m_graphs.size()); }
    int nodeLimit() const { return static_cast<int>(m_nodes.size()); }
    int edgeLimit() const { return static_cast<int>(m_edges.size()); }

    const Graph& graph(GraphId id) const { return m_graphs[id]; }
    const Node& node(NodeId id) const { return m_nodes[id]; }
    const Operator& op(NodeId id) const { return *m_nodes[id].op; }
    const Edge& edge(EdgeId id) const { return m_edges[id]; }

    /// Those that are present.
    std::vector<GraphId> graphs() const;
    /// A graph's own nodes in list order, which for straight-line code is program order.
    std::vector<NodeId> directNodes(GraphId id) const;
    /// The edges at one port, in peer order. Any edit invalidates the span.
    std::span<const EdgeId> edgesFrom(Endpoint output) const;
    std::span<const EdgeId> edgesInto(Endpoint input) const;
    /// The first graph of that name, or `none`.
    GraphId findGraph(std::string_view name) const;

    // For readers. Passes see only a const Model, and edit through the Rewriter.
    GraphId addGraph(Header graphHeader);
    NodeId appendNode(GraphId graph, OperatorPtr op, std::int64_t sortId = 0);
    EdgeId connect(Endpoint from, Endpoint to);
    /// Puts the consumers of each of the node's outputs in ascending order of `placeOf`.
    void orderConsumers(NodeId id, const std::function<std::int64_t(EdgeId)>& placeOf);

    // The primitives that edits are made of. Each has an exact inverse.
    NodeId createNode(GraphId graph, OperatorPtr op, std::int64_t sortId);
    /// With `after` = none the node goes first.
    void attachNode(NodeId id, NodeId after);
    void detachNode(NodeId id);
    EdgeId createEdge(Endpoint from, Endpoint to);
    /// Where an absent edge would go as the newest peer of both its ports (G1).
    EdgeSlots newestSlots(EdgeId id) const;
    EdgeSlots slotsOf(EdgeId id) const;
    void attachEdge(EdgeId id, EdgeSlots place);
    void detachEdge(EdgeId id, EdgeSlots place);
    void setOperator(NodeId id, OperatorPtr op);
    /// Null makes the graph absent.
    void setHeader(GraphId id, const Header* graphHeader);
    /// `nodes` holds every present node. Each graph's list becomes its share of them.
    void setOrder(std::span<const NodeId> nodes, std::span<const std::int64_t> sortIds);

    bool operator==(const Model&) const = default;

private:
    std::span<const EdgeId> atPort(const EdgeList& edges, Endpoint Edge::* end, int port) const;

    std::vector<Graph> m_graphs;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
};

} // namespace passlens
