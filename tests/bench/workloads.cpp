#include "tests/bench/workloads.h"

#include <map>
#include <nlohmann/json.hpp>
#include <random>

namespace passlens::bench {
namespace {

class Builder {
public:
    Builder() { model.addGraph({"workload"}); }

    /// Without a shape, the output is like the first input.
    NodeId add(std::string name, std::string type, const std::vector<NodeId>& inputs, const Shape& shape = {})
    {
        Operator op{std::move(name), std::move(type)};
        for (const NodeId input : inputs) {
            op.inputs.push_back(model.op(input).outputs.front());
        }
        if (op.type != "NetOutput") {
            op.outputs.push_back(
                shape.empty() ? op.inputs.front()
                              : Port{{}, std::make_shared<const TensorDesc>(TensorDesc{"DT_FLOAT16", shape, "ND"})});
        }
        const NodeId node =
            model.appendNode(rootGraph, std::make_shared<const Operator>(std::move(op)), model.nodeLimit());
        for (int port = 0; port < std::ssize(inputs); ++port) {
            model.connect({inputs[port], 0}, {node, port});
        }
        return node;
    }

    Model model;
};

NodeId addLayer(Builder& graph, const std::string& scope, NodeId input)
{
    const auto weighted = [&](const std::string& name, const char* type, NodeId x, std::int64_t width) {
        const NodeId weight = graph.add(scope + name + "/weight", "Variable", {}, {768, width});
        return graph.add(scope + name + '/' + type, type, {x, weight}, {16, 512, width});
    };
    const auto dense = [&](const std::string& name, NodeId x, std::int64_t width = 768) {
        return weighted(name + "/bias", "BiasAdd", weighted(name, "MatMul", x, width), width);
    };
    const NodeId normal = weighted("attention/norm", "LayerNorm", input, 768);
    const auto heads = [&](const std::string& name) {
        return graph.add(scope + name + "/Transpose", "Transpose", {dense(name, normal)}, {16, 12, 512, 64});
    };
    const NodeId scores = graph.add(scope + "attention/scores", "BatchMatMul",
                                    {heads("attention/query"), heads("attention/key")}, {16, 12, 512, 512});
    const NodeId softmax = graph.add(scope + "attention/Softmax", "Softmax", {scores});
    const NodeId context =
        graph.add(scope + "attention/context", "BatchMatMul", {softmax, heads("attention/value")}, {16, 512, 768});
    const NodeId middle = graph.add(scope + "attention/Add", "Add", {input, dense("attention/output", context)});
    const NodeId wide =
        graph.add(scope + "mlp/Gelu", "Gelu", {dense("mlp/up", weighted("mlp/norm", "LayerNorm", middle, 768), 3072)});
    return graph.add(scope + "mlp/Add", "Add", {middle, dense("mlp/down", wide)});
}

} // namespace

Model trainingStep(int layers)
{
    Builder graph;
    NodeId output = graph.add("tokens", "Data", {}, {16, 512, 768});
    for (int layer = 0; layer < layers; ++layer) {
        output = addLayer(graph, "encoder/layer_" + std::to_string(layer) + '/', output);
    }
    std::map<NodeId, std::vector<NodeId>> gradients{{output, {graph.add("loss", "L2Loss", {output})}}};
    std::vector<NodeId> updates;
    for (NodeId node = output; node > 0; --node) {
        const Operator& op = graph.model.op(node);
        const std::string name = "gradients/" + op.name;
        const NodeId gradient =
            gradients[node].size() == 1 ? gradients[node].front() : graph.add(name + "/AddN", "AddN", gradients[node]);
        if (op.type == "Variable") {
            updates.push_back(graph.add("update/" + op.name, "ApplyMomentum", {node, gradient}));
        }
        for (int port = 0; port < std::ssize(op.inputs); ++port) {
            const auto source = [&](int index) {
                return graph.model.edge(graph.model.edgesInto({node, index}).front()).from.node;
            };
            const NodeId saved = op.inputs.size() == 2 ? source(1 - port) : node;
            gradients[source(port)].push_back(op.type == "Add"
                                                  ? gradient
                                                  : graph.add(name + "_grad" + std::to_string(port), op.type + "Grad",
                                                              {gradient, saved}, *op.inputs[port].desc->shape));
        }
    }
    graph.add("output", "NetOutput", updates);
    return std::move(graph.model);
}

Model irregular(int nodes, unsigned seed)
{
    std::mt19937 random(seed);
    Builder graph;
    graph.add("input", "Data", {}, {8, 64, 28, 28});
    for (NodeId node = 1; node < nodes; ++node) {
        const auto earlier = [&](int reach) { return node - 1 - static_cast<int>(random() % std::min(node, reach)); };
        std::vector<NodeId> inputs{earlier(7)};
        if (random() % 2 == 0) {
            inputs.push_back(earlier(random() % 25 == 0 ? 300 : 20));
        }
        graph.add("op_" + std::to_string(node), inputs.size() > 1 ? "Add" : "Conv2D", inputs,
                  {8, static_cast<std::int64_t>(8 + random() % 32 * 8), 28, 28});
    }
    graph.add("output", "NetOutput", {nodes - 1});
    return std::move(graph.model);
}

std::string pyptoLeaf(int operations)
{
    nlohmann::json leaf{{"func_magicname", "leaf"}, {"graphtype", 3}, {"incasts", {0}}};
    for (int index = 0, last = 0; index < operations; ++index) {
        const char* opcode = index % 8 == 7 ? "COPY_OUT" : index % 8 == 3 ? "UB_ALLOC" : "EXP";
        leaf["operations"].push_back(
            {{"opcode", opcode}, {"opmagic", 10000 + index}, {"ioperands", {last}}, {"ooperands", {index + 1}}});
        leaf["tensors"].push_back({{"magic", index + 1}, {"shape", {16, 128}}, {"mem_type", {{"asis", 0}}}});
        index % 8 == 7 ? leaf["outcasts"].push_back(index + 1) : void(last = index % 8 == 3 ? last : index + 1);
    }
    return nlohmann::json{{"functions", {leaf}}}.dump();
}

Model tiles(int side)
{
    Builder graph;
    std::vector<NodeId> operands;
    for (const std::string name : {"a", "b"}) {
        const NodeId matrix = graph.add(name, "Data", {}, {128 * side, 128});
        for (int index = 0; index < side; ++index) {
            operands.push_back(graph.add(name + "/slice_" + std::to_string(index), "Slice", {matrix}, {128, 128}));
        }
    }
    std::vector<NodeId> results;
    for (int index = 0; index < side * side; ++index) {
        const std::string scope = "tile_" + std::to_string(index);
        const NodeId product =
            graph.add(scope + "/MatMul", "MatMul", {operands[index / side], operands[side + index % side]});
        results.push_back(graph.add(scope + "/Cast", "Cast", {graph.add(scope + "/Relu", "Relu", {product})}));
    }
    graph.add("output", "NetOutput", {graph.add("assemble", "Concat", results)});
    return std::move(graph.model);
}

} // namespace passlens::bench
