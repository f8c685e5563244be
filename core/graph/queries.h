#pragma once

#include "core/graph/model.h"

#include <unordered_map>

namespace passlens {

/// Given each graph's own nodes, lists the root's with every node followed at once by those of its subgraphs (G4).
/// Graphs that nothing calls come last.
std::vector<NodeId> nestSubgraphs(const Model& model, const std::vector<std::vector<NodeId>>& nodesOfGraph);
/// GE's "all nodes" (G4).
std::vector<NodeId> allNodes(const Model& model);

inline std::vector<NodeId> joined(std::vector<NodeId> first, const std::vector<NodeId>& second)
{
    first.append_range(second);
    return first;
}

/// The graphs from the outermost caller down to `graph` itself.
std::vector<GraphId> pathToGraph(const Model& model, GraphId graph);

/// The first node of each name, searching the root and then each subgraph. The keys point into the operators.
std::unordered_map<std::string_view, NodeId> nodesByName(const Model& model);

bool hasControlEdge(const Model& model, NodeId from, NodeId to);

/// The description of the tensor on an edge: the producer's, or else the consumer's. Null on a control edge.
const TensorDesc* tensorOn(const Model& model, const Edge& edge);
/// Whether the operator declares that port's tensor to be in host memory (M7).
bool writesHostMemory(const Operator& op, int output);
bool readsHostMemory(const Operator& op, int input);

/// Whether either end declares the edge's tensor to be in host memory (M7).
bool carriesHostMemory(const Model& model, const Edge& edge);

/// "a:0->b:1" for a data edge, "a=>b" for a control edge.
std::string edgeNotation(const Model& model, const Edge& edge);

/// Whether the nodes are the host's steps that GE lowers a compute graph to.
bool isExecuteGraph(const Model& model);

struct Counts {
    int nodes = 0;
    int dataEdges = 0;
    int controlEdges = 0;
};
/// Of the first `graphs` graphs. Boxes that the file does not have as operators are not counted as nodes.
Counts countElements(const Model& model, int graphs = std::numeric_limits<int>::max());

} // namespace passlens
