#include "core/analysis/shapes/shape_inference.h"

#include "core/analysis/shapes/ge_rules.h"
#include "core/analysis/shapes/onnx_rules.h"
#include "core/analysis/shapes/shape_arithmetic.h"
#include "core/formats/limits.h"
#include "core/graph/onnx_terms.h"
#include "core/graph/operator_types.h"
#include "core/graph/sorting.h"

namespace passlens {
namespace {

using Reach = TensorFact::Reach;

bool contradicts(const Shape& shape, const TensorDescPtr& old)
{
    const Shape* before = TensorFact{old}.shape();
    return before &&
           !std::ranges::equal(*before, shape, [](std::int64_t was, std::int64_t is) { return was < 0 || was == is; });
}

/// `desc` with another shape, and without what was derived from the old one.
TensorDescPtr withShape(const TensorDescPtr& desc, const Shape& shape)
{
    if (desc && desc->shape == shape) {
        return desc;
    }
    TensorDesc result = desc ? *desc : TensorDesc();
    if (const Value* origin = result.attributes.find("origin_shape")) {
        result.attributes.set("origin_shape",
                              integerList(integersOf(origin) == result.shape ? shape : Shape{unknownRank}));
    }
    result.shape = shape;
    result.setDimensionNames({});
    result.attributes.remove("shape_range");
    result.attributes.remove("origin_shape_range");
    result.fields.remove("size");
    return std::make_shared<const TensorDesc>(std::move(result));
}

/// What two branches agree on.
TensorFact common(const TensorFact& a, const TensorFact& b)
{
    if (!a.shape() || !b.shape() || a.shape()->size() != b.shape()->size()) {
        return {};
    }
    Shape shape = *a.shape();
    std::ranges::transform(shape, *b.shape(), shape.begin(),
                           [](std::int64_t x, std::int64_t y) { return x == y ? x : unknownDimension; });
    return TensorFact::ofShape(shape, a.desc->dataType);
}

/// The inputs of these change from one round to the next.
bool isLoop(const Operator& op)
{
    return isOneOf(op.type, {"While", "_While", "StatelessWhile", "For", "_For"});
}

class ShapeInference {
public:
    ShapeInference(const Model& model, const InputShapes& inputs, const JobControl& control)
        : m_model(model), m_inputs(inputs), m_control(control),
          m_opsets(model.header.attributes.get<Record>(onnx_terms::opsets)),
          m_visitsLeft(20 * std::int64_t{model.nodeLimit()} + 100'000)
    {
        for (const auto& [node, shape] : inputs) {
            const TensorDescPtr& old = model.op(node).output(0).desc;
            for (std::size_t index = 0; old && !contradicts(shape, old) && index < shape.size(); ++index) {
                if (shape[index] >= 0 && !old->dimensionName(index).empty()) {
                    m_symbols.emplace(old->dimensionName(index), shape[index]);
                }
            }
        }
    }

    OperatorUpdates run(GraphId graph) &&
    {
        inferGraph(graph, {.opsets = m_opsets});
        return std::move(m_updates);
    }

private:
    /// One visit to a graph.
    struct Call {
        const NodeFacts* caller = nullptr;
        const Record* opsets = nullptr;
        /// The node whose attributes a function's body refers to.
        const Operator* function = nullptr;
        /// A function that several nodes call has no one set of shapes.
        bool isKept = true;
        int depth = 0;
    };

    /// Returns the graph's outputs.
    Facts inferGraph(GraphId graph, const Call& call)
    {
        std::unordered_map<NodeId, Facts> outputsOf;
        Facts results;
        for (const NodeId node : producersFirst(m_model, graph)) {
            m_control.checkpoint();
            --m_visitsLeft;
            const Operator& op = m_model.op(node);
            const Facts inputs = inputsOf(node, outputsOf);
            const Facts& outputs = outputsOf[node] = inferNode(node, {op, inputs}, call);
            if (call.isKept) {
                keep(node, inputs, outputs);
            }
            for (std::size_t index = 0; op.type == "NetOutput" && index < inputs.size(); ++index) {
                const TensorDescPtr& desc = op.inputs[index].desc;
                const auto* stated = desc ? desc->attributes.get<std::int64_t>(parentIndexAttribute) : nullptr;
                if (const std::size_t output = stated ? *stated : index; output < inputs.size()) {
                    results.resize(inputs.size());
                    results[output] = inputs[index];
                }
            }
        }
        return results;
    }

    Facts inputsOf(NodeId node, const std::unordered_map<NodeId, Facts>& outputsOf) const
    {
        Facts inputs(m_model.op(node).inputs.size(), {.isConnected = false});
        for (const EdgeId id : m_model.node(node).in) {
            if (const Edge& edge = m_model.edge(id); !edge.isControl() && edge.to.port < std::ssize(inputs)) {
                const auto found = outputsOf.find(edge.from.node);
                const bool isKnown = found != outputsOf.end() && edge.from.port < std::ssize(found->second);
                inputs[edge.to.port] = isKnown ? found->second[edge.from.port] : TensorFact();
            }
        }
        return inputs;
    }

    Facts inferNode(NodeId id, const NodeFacts& node, const Call& call)
    {
        Reach reach = reachOf(node.inputs);
        Facts outputs;
        if (isGraphInput(node.op)) {
            outputs = {inferInput(id, call)};
            reach = outputs.front().reach;
        } else if (const auto* value = isConstant(node.op) ? node.op.attributes.get<Tensor>("value") : nullptr) {
            outputs = {TensorFact::ofConstant(*value)};
        } else if (!node.op.subgraphs.empty()) {
            outputs = inferCall(node, call);
        } else if (m_opsets || reach != Reach::Untouched) {
            outputs = applyRules(node, call);
        }
        outputs.resize(node.op.outputs.size());
        for (std::size_t port = 0; port < outputs.size(); ++port) {
            TensorFact& output = outputs[port];
            const TensorDescPtr& stated = node.op.outputs[port].desc;
            // In a GE dump, a shape without dimensions may only mean that it has not been inferred yet.
            const bool isBlank = !m_opsets && !isStorage(node.op) && stated && stated->shape == Shape();
            output.reach = reach;
            output.isConnected = true;
            output.desc =
                isBlank && reach == Reach::Untouched ? nullptr : merged(stated, output, isBlank ? Reach::Stale : reach);
        }
        if (!outputs.empty() && !isStorage(node.op) && node.op.subgraphs.empty() && holdsFewIntegers(outputs.front()) &&
            node.op.attributes.text(onnx_terms::domain).empty()) {
            outputs.front().integers = computeIntegers(node);
        }
        return outputs;
    }

    static bool holdsFewIntegers(const TensorFact& fact)
    {
        return fact.shape() && fact.shape()->size() <= 1 && isOneOf(fact.desc->dataType, {"DT_INT64", "DT_INT32"});
    }

    static Reach reachOf(std::span<const TensorFact> inputs)
    {
        return inputs.empty() ? Reach::Untouched : std::ranges::max_element(inputs, {}, &TensorFact::reach)->reach;
    }

    TensorFact inferInput(NodeId node, const Call& call) const
    {
        const Operator& op = m_model.op(node);
        if (const auto bound = m_inputs.find(node); bound != m_inputs.end()) {
            TensorFact fact = TensorFact::ofShape(bound->second);
            fact.reach = contradicts(bound->second, op.output(0).desc) ? Reach::Stale : Reach::Refined;
            return fact;
        }
        if (!call.caller) {
            return {};
        }
        const auto* index = op.attributes.get<std::int64_t>(parentIndexAttribute);
        return index && *index >= 0 && !isLoop(call.caller->op) ? call.caller->input(*index)
                                                                : TensorFact{.reach = reachOf(call.caller->inputs)};
    }

    Facts applyRules(const NodeFacts& node, const Call& call) const
    {
        const auto shaped = [&](std::optional<Shape> shape, bool hasTypeOfInput) {
            const TensorDescPtr& input = node.input(0).desc;
            return Facts{TensorFact::ofShape(std::move(shape).value_or(Shape{unknownRank}),
                                             hasTypeOfInput && input ? input->dataType : "")};
        };
        if (node.op.type == "MemcpyAsync") {
            return {node.input(0)};
        }
        if (node.op.type == "Reshape" && node.op.attributes.text(onnx_terms::domain).empty()) {
            return shaped(reshaped(node), true);
        }
        if (!call.opsets) {
            return shaped(inferGeShape(node), false);
        }
        Facts outputs = inferWithOnnx(node, *call.opsets, call.function);
        // The other forms of a Constant's value.
        for (const char* key : {"value_int", "value_ints"}) {
            if (node.op.type == "Constant" && node.op.attributes.find(key) && !outputs.empty()) {
                const Shape numbers = *node.integers(key, 0);
                outputs.front().integers.emplace(numbers.begin(), numbers.end());
            }
        }
        return outputs;
    }

    Facts inferCall(const NodeFacts& node, const Call& outer)
    {
        std::optional<Facts> outputs;
        bool isFunction = false;
        for (const std::string& name : node.op.subgraphs) {
            const Callee callee = calleeNamed(name);
            if (callee.graph == none || outer.depth == limits::nestingDepth ||
                (callee.callers > 1 && m_visitsLeft < 0)) {
                return {};
            }
            const auto* opsets = m_model.graph(callee.graph).header.attributes.get<Record>(onnx_terms::opsets);
            isFunction = opsets != nullptr;
            Facts results = inferGraph(callee.graph, {&node, isFunction ? opsets : outer.opsets,
                                                      isFunction ? &node.op : outer.function,
                                                      outer.isKept && callee.callers == 1, outer.depth + 1});
            if (outputs) {
                results.resize(outputs->size());
                std::ranges::transform(results, *outputs, results.begin(), common);
            }
            outputs = std::move(results);
        }
        const bool passesResults =
            isFunction || isOneOf(node.op.type, {"If", "StatelessIf", "Case", "StatelessCase", "PartitionedCall"});
        return passesResults ? *outputs : Facts();
    }

    struct Callee {
        GraphId graph = none;
        int callers = 0;
    };

    Callee calleeNamed(std::string_view name)
    {
        if (m_callees.empty()) {
            for (GraphId graph = m_model.graphCount() - 1; graph > rootGraph; --graph) {
                if (m_model.graph(graph).present) {
                    m_callees[m_model.graph(graph).header.name].graph = graph;
                }
            }
            for (NodeId node = 0; node < m_model.nodeLimit(); ++node) {
                for (const std::string& called : m_model.op(node).subgraphs) {
                    m_callees[called].callers += m_model.node(node).present ? 1 : 0;
                }
            }
        }
        return m_callees[name];
    }

    /// What the file states and still holds, completed by what was inferred.
    TensorDescPtr merged(const TensorDescPtr& stated, const TensorFact& inferred, Reach reach) const
    {
        if (!stated || (reach == Reach::Untouched && !m_opsets)) {
            return stated ? stated : inferred.desc;
        }
        const Shape* known = reach == Reach::Stale ? nullptr : TensorFact{stated}.shape();
        Shape shape = known ? *known : inferred.shape() ? *inferred.shape() : Shape{unknownRank};
        const bool fits = inferred.shape() && inferred.shape()->size() == shape.size();
        std::vector<std::string> names(shape.size());
        for (std::size_t index = 0; index < shape.size(); ++index) {
            if (shape[index] != unknownDimension) {
                continue;
            }
            const std::string_view name = known && !stated->dimensionName(index).empty() ? stated->dimensionName(index)
                                          : fits ? inferred.desc->dimensionName(index)
                                                 : "";
            const auto symbol = m_symbols.find(name);
            shape[index] = symbol != m_symbols.end() ? symbol->second
                           : fits                    ? (*inferred.shape())[index]
                                                     : unknownDimension;
            names[index] = shape[index] < 0 ? name : "";
        }
        TensorDesc desc = shape == stated->shape.value_or(Shape{unknownRank}) ? *stated : *withShape(stated, shape);
        desc.setDimensionNames(names);
        desc.dataType = desc.dataType.empty() && inferred.desc && m_opsets ? inferred.desc->dataType : desc.dataType;
        return desc == *stated ? stated : std::make_shared<const TensorDesc>(std::move(desc));
    }

    void keep(NodeId node, const Facts& inputs, const Facts& outputs)
    {
        const Operator& old = m_model.op(node);
        std::shared_ptr<Operator> op;
        const auto set = [&](std::vector<Port> Operator::* side, std::size_t port, const TensorDescPtr& desc) {
            if (desc && !sameContent(desc, (old.*side)[port].desc)) {
                op = op ? op : std::make_shared<Operator>(old);
                ((*op).*side)[port].desc = desc;
            }
        };
        for (std::size_t port = 0; port < outputs.size(); ++port) {
            set(&Operator::outputs, port, outputs[port].desc);
        }
        for (std::size_t port = 0; port < inputs.size(); ++port) {
            // GE's Data has a dummy input.
            const TensorFact& input = isGraphInput(old) && !outputs.empty() ? outputs.front() : inputs[port];
            const TensorDescPtr& stated = old.inputs[port].desc;
            if (input.isConnected && (m_opsets || input.reach != Reach::Untouched)) {
                const bool isOwn = stated && (!m_opsets || stated->attributes.find(parentIndexAttribute));
                set(&Operator::inputs, port,
                    isOwn ? withShape(stated, input.shape() ? *input.shape() : Shape{unknownRank}) : input.desc);
            }
        }
        if (op) {
            m_updates.emplace_back(node, std::move(op));
        }
    }

    const Model& m_model;
    const InputShapes& m_inputs;
    const JobControl& m_control;
    /// Null unless the operators are ONNX's.
    const Record* m_opsets;
    /// Functions that call each other could otherwise take exponential time.
    std::int64_t m_visitsLeft;
    std::unordered_map<std::string_view, std::int64_t> m_symbols;
    std::unordered_map<std::string_view, Callee> m_callees;
    OperatorUpdates m_updates;
};

} // namespace

OperatorUpdates inferShapes(const Model& model, GraphId graph, const InputShapes& inputs, const JobControl& control)
{
    return ShapeInference(model, inputs, control).run(graph);
}

} // namespace passlens
