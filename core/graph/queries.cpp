#include "core/graph/queries.h"

#include "core/graph/operator_types.h"
#include "core/graph/subgraphs.h"

#include <ranges>

namespace passlens {
namespace {

bool isHostMemory(const List* types, int port)
{
    return types && port < std::ssize(types->items) && types->items[port] == Value{hostMemoryType};
}

} // namespace

std::vector<NodeId> nestSubgraphs(const Model& model, const std::vector<std::vector<NodeId>>& nodesOfGraph)
{
    if (nodesOfGraph.size() == 1) { // spares a look at each operator
        return nodesOfGraph.front();
    }
    const Subgraphs subgraphs(model);
    std::vector<NodeId> nodes;
    std::vector<NodeId> pending;
    std::vector<bool> entered(model.graphCount());
    const auto enter = [&](GraphId graph) {
        if (!entered[graph]) {
            entered[graph] = true;
            pending.append_range(std::views::reverse(nodesOfGraph[graph]));
        }
    };
    for (GraphId graph = 0; graph < model.graphCount(); ++graph) {
        enter(graph);
        while (!pending.empty()) {
            nodes.push_back(pending.back());
            pending.pop_back();
            const std::vector<std::string>& called = model.op(nodes.back()).subgraphs;
            for (auto index = std::ssize(called) - 1; index >= 0; --index) {
                if (const GraphId callee = subgraphs.named(called[index]); callee != none) {
                    enter(callee);
                }
            }
        }
    }
    return nodes;
}

std::vector<NodeId> allNodes(const Model& model)
{
    std::vector<std::vector<NodeId>> nodesOfGraph(model.graphCount());
    for (GraphId graph = 0; graph < model.graphCount(); ++graph) {
        nodesOfGraph[graph] = model.directNodes(graph);
    }
    return nestSubgraphs(model, nodesOfGraph);
}

std::vector<GraphId> pathToGraph(const Model& model, GraphId graph)
{
    std::unordered_map<std::string_view, GraphId> callerOf;
    for (NodeId node = 0; graph != rootGraph && node < model.nodeLimit(); ++node) {
        for (const std::string& name : model.op(node).subgraphs) {
            if (model.node(node).present) {
                callerOf.emplace(name, model.node(node).graph);
            }
        }
    }
    std::vector<GraphId> path{graph};
    // Each entry is used once, which ends the walk even if graphs call each other.
    while (path.back() != rootGraph) {
        const auto caller = callerOf.extract(model.graph(path.back()).header.name);
        if (!caller) {
            break;
        }
        path.push_back(caller.mapped());
    }
    std::ranges::reverse(path);
    return path;
}

std::unordered_map<std::string_view, NodeId> nodesByName(const Model& model)
{
    std::unordered_map<std::string_view, NodeId> nodes(model.nodeLimit());
    for (GraphId graph = 0; graph < model.graphCount(); ++graph) {
        for (const NodeId node : model.directNodes(graph)) {
            nodes.emplace(model.op(node).name, node);
        }
    }
    return nodes;
}

bool hasControlEdge(const Model& model, NodeId from, NodeId to)
{
    return std::ranges::any_of(model.edgesInto({to, controlPort}),
                               [&](EdgeId edge) { return model.edge(edge).from.node == from; });
}

const TensorDesc* tensorOn(const Model& model, const Edge& edge)
{
    const TensorDescPtr& produced = model.op(edge.from.node).output(edge.from.port).desc;
    return produced ? produced.get() : model.op(edge.to.node).input(edge.to.port).desc.get();
}

bool writesHostMemory(const Operator& op, int output)
{
    return isHostMemory(op.attributes.get<List>("_output_memory_type"), output);
}

bool readsHostMemory(const Operator& op, int input)
{
    return isHostMemory(op.attributes.get<List>("_input_memory_type"), input);
}

bool carriesHostMemory(const Model& model, const Edge& edge)
{
    return !edge.isControl() && (writesHostMemory(model.op(edge.from.node), edge.from.port) ||
                                 readsHostMemory(model.op(edge.to.node), edge.to.port));
}

std::string edgeNotation(const Model& model, const Edge& edge)
{
    const std::string& from = model.op(edge.from.node).name;
    const std::string& to = model.op(edge.to.node).name;
    return edge.isControl()
               ? from + "=>" + to
               : from + ':' + std::to_string(edge.from.port) + "->" + to + ':' + std::to_string(edge.to.port);
}

bool isExecuteGraph(const Model& model)
{
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        if (model.node(node).present && isOneOf(model.op(node).type, {"ExecuteOpLaunch", "InnerData", "DeInit"})) {
            return true;
        }
    }
    return false;
}

Counts countElements(const Model& model, int graphs)
{
    Counts counts;
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        counts.nodes += model.node(node).present && !model.op(node).isAdded && model.node(node).graph < graphs ? 1 : 0;
    }
    for (EdgeId id = 0; id < model.edgeLimit(); ++id) {
        if (const Edge& edge = model.edge(id); edge.present && model.node(edge.to.node).graph < graphs) {
            ++(edge.isControl() ? counts.controlEdges : counts.dataEdges);
        }
    }
    return counts;
}

} // namespace passlens
