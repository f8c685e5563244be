#include "tests/support/workloads.h"

#include "core/graph/operator_types.h"

#include <nlohmann/json.hpp>

#include <random>

namespace passlens::test {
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
            op.outputs.push_back(shape.empty() ? op.inputs.front() : Port{{}, descOf(shape)});
        }
        const NodeId node =
            model.appendNode(rootGraph, std::make_shared<const Operator>(std::move(op)), model.nodeLimit());
        for (int port = 0; port < std::ssize(inputs); ++port) {
            model.connect({inputs[port], 0}, {node, port});
        }
        return node;
    }

    const Shape& shapeOf(NodeId node) const { return *model.op(node).output(0).desc->shape; }
    NodeId sourceOf(NodeId node, int port) const { return model.edge(model.edgesInto({node, port}).front()).from.node; }

    Model model;

private:
    /// With the details that make up most of a real dump's text.
    static TensorDescPtr descOf(const Shape& shape)
    {
        TensorDesc desc{"DT_FLOAT16", shape, "ND"};
        desc.attributes.set("origin_shape", integerList(shape));
        desc.fields.set("has_out_attr", {true});
        desc.fields.set("size", {desc.byteSize().value()});
        desc.fields.set("device_type", {std::string("NPU")});
        return std::make_shared<const TensorDesc>(std::move(desc));
    }
};

class Transformer : public Builder {
public:
    explicit Transformer(int layers) : output(add("embeddings", "Data", {}, {batch, tokens, width}))
    {
        const NodeId mask = add("attention_mask", "Data", {}, {batch, 1, tokens, tokens});
        for (int layer = 0; layer < layers; ++layer) {
            const std::string scope = "model/layer_" + std::to_string(layer);
            output = addMlp(scope + "/mlp", addAttention(scope + "/attention", output, mask));
        }
    }

    /// Returns the loss and the updates.
    std::vector<NodeId> addBackwardPass()
    {
        std::vector<NodeId> results{add("loss", "ReduceMean", {output}, {1})};
        const NodeId rate = add("learning_rate", "Data", {}, {1});
        std::vector<std::vector<NodeId>> parts(output + 1);
        parts[output] = {add("gradients/loss_grad", "Expand", results, shapeOf(output))};
        for (NodeId node = output; !isGraphInput(model.op(node)); --node) {
            const Operator& op = model.op(node);
            const NodeId gradient = parts[node].size() == 1 ? parts[node].front()
                                                            : add("gradients/" + op.name + "_sum", "Sum", parts[node]);
            if (isVariable(op)) {
                results.push_back(
                    add("optimizer/" + op.name + "/Apply", "ApplyGradientDescent", {node, rate, gradient}));
            }
            for (int port = 0; port < std::ssize(op.inputs); ++port) {
                if (const NodeId source = sourceOf(node, port); !isGraphInput(model.op(source))) {
                    parts[source].push_back(addGradient(node, port, gradient));
                }
            }
        }
        return results;
    }

    NodeId output;

private:
    static constexpr std::int64_t batch = 8;
    static constexpr std::int64_t tokens = 1024;
    static constexpr std::int64_t width = 1024;
    static constexpr std::int64_t heads = 16;

    NodeId addDense(const std::string& scope, NodeId input, std::int64_t features = width)
    {
        const NodeId weight = add(scope + "/weight", "Variable", {}, {shapeOf(input).back(), features});
        const NodeId bias = add(scope + "/bias", "Variable", {}, {features});
        return add(scope + "/BiasAdd", "Add",
                   {add(scope + "/MatMul", "MatMul", {input, weight}, {batch, tokens, features}), bias});
    }

    NodeId addNorm(const std::string& scope, NodeId input)
    {
        return add(scope + "/norm/LayerNorm", "LayerNormalization",
                   {input, add(scope + "/norm/gamma", "Variable", {}, {width})});
    }

    NodeId addAttention(const std::string& scope, NodeId input, NodeId mask)
    {
        const Shape byToken{batch, tokens, heads, width / heads};
        const Shape byHead{batch, heads, tokens, width / heads};
        const NodeId normal = addNorm(scope, input);
        std::vector<NodeId> projections;
        for (const std::string& part : {scope + "/query", scope + "/key", scope + "/value"}) {
            const NodeId split = add(part + "/Reshape", "Reshape", {addDense(part, normal)}, byToken);
            projections.push_back(add(part + "/Transpose", "Transpose", {split}, byHead));
        }
        NodeId node =
            add(scope + "/scores", "MatMul", {projections[0], projections[1]}, {batch, heads, tokens, tokens});
        node = add(scope + "/Softmax", "Softmax", {add(scope + "/masked", "Add", {node, mask})});
        node = add(scope + "/context", "MatMul", {node, projections[2]}, byHead);
        node = add(scope + "/Reshape", "Reshape", {add(scope + "/Transpose", "Transpose", {node}, byToken)},
                   shapeOf(input));
        return add(scope + "/residual", "Add", {input, addDense(scope + "/output", node)});
    }

    NodeId addMlp(const std::string& scope, NodeId input)
    {
        const NodeId wide = add(scope + "/Gelu", "Gelu", {addDense(scope + "/up", addNorm(scope, input), 4 * width)});
        return add(scope + "/residual", "Add", {input, addDense(scope + "/down", wide)});
    }

    /// Most gradients read a tensor of the forward pass, which is what makes swapping pay.
    NodeId addGradient(NodeId node, int port, NodeId gradient)
    {
        const Operator& op = model.op(node);
        const std::string name = "gradients/" + op.name + "_grad_" + std::to_string(port);
        const Shape& shape = shapeOf(sourceOf(node, port));
        if (op.type == "Add") {
            return shape == shapeOf(node) ? gradient : add(name, "ReduceSum", {gradient}, shape);
        }
        if (isOneOf(op.type, {"Reshape", "Transpose"})) {
            return add(name, op.type, {gradient}, shape);
        }
        return op.type == "MatMul"
                   ? add(name, op.type, {gradient, sourceOf(node, 1 - port)}, shape)
                   : add(name, op.type + "Grad", {gradient, op.type == "Softmax" ? node : sourceOf(node, 0)}, shape);
    }
};

} // namespace

Model trainingStep(int layers)
{
    Transformer graph(layers);
    graph.add("Node_Output", "NetOutput", graph.addBackwardPass());
    return std::move(graph.model);
}

Model inference(int layers)
{
    Transformer graph(layers);
    graph.add("Node_Output", "NetOutput", {graph.output});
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

} // namespace passlens::test
