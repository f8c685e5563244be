#include "core/formats/onnx/onnx_mapper.h"

#include "core/formats/onnx/onnx_values.h"
#include "core/graph/onnx_terms.h"
#include "core/graph/operator_types.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/support/unique_names.h"

#include <deque>
#include <unordered_set>

namespace passlens {
namespace {

template <typename Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

Value opsetRecord(const Repeated<onnx::OperatorSetIdProto>& imports)
{
    Record record;
    for (const onnx::OperatorSetIdProto& opset : imports) {
        record.members.set(opset.domain().empty() ? onnx_terms::defaultDomain : opset.domain(), {opset.version()});
    }
    return {std::move(record)};
}

void setIfAny(Attributes& attributes, const std::string& key, const std::string& text)
{
    if (!text.empty()) {
        attributes.set(key, {text});
    }
}

Header headerOf(const onnx::ModelProto& message)
{
    Header header;
    header.attributes.set("ir_version", {message.ir_version()});
    header.attributes.set(onnx_terms::opsets, opsetRecord(message.opset_import()));
    setIfAny(header.attributes, "producer_name", message.producer_name());
    setIfAny(header.attributes, "producer_version", message.producer_version());
    setIfAny(header.attributes, "doc_string", message.doc_string());
    for (const onnx::StringStringEntryProto& entry : message.metadata_props()) {
        setIfAny(header.attributes, "metadata." + entry.key(), entry.value());
    }
    return header;
}

class OnnxMapper {
public:
    OnnxMapper(const Payloads& payloads, Document& document, const JobControl& control)
        : m_payloads(payloads), m_document(document), m_model(document.model), m_control(control)
    {
    }

    void map(const onnx::ModelProto& message)
    {
        m_model.header = headerOf(message);
        const std::string rootName = m_graphNames.take(message.graph().name());
        for (const onnx::FunctionProto& function : message.functions()) {
            m_functions.try_emplace({function.domain(), function.name()}, m_graphNames.take(function.name()));
        }
        addGraph(message.graph(), rootName, nullptr, none);
        for (const onnx::FunctionProto& function : message.functions()) {
            addFunction(function);
        }
        finish();
    }

private:
    struct Draft {
        Operator op;
        GraphId graph;
        /// One for each input; its node is `none` if the input is not connected.
        std::vector<Endpoint> sources;
        /// The file names the node, so it has the first claim to that name.
        bool isNamed = false;
    };

    struct Scope {
        GraphId graph;
        Scope* outer = nullptr;
        NodeId owner = none;
        std::unordered_map<std::string_view, Endpoint> values;
        std::unordered_map<std::string_view, TensorDescPtr> types;
    };

    void addGraph(const onnx::GraphProto& graph, const std::string& name, Scope* outer, NodeId owner)
    {
        Scope scope{m_model.addGraph({name}), outer, owner};
        for (const auto* infos : {&graph.value_info(), &graph.output(), &graph.input()}) {
            for (const onnx::ValueInfoProto& info : *infos) {
                if (TensorDescPtr desc = descOfOnnxType(info.type())) {
                    scope.types[info.name()] = std::move(desc);
                }
            }
        }
        std::unordered_set<std::string_view> initialized;
        for (const onnx::TensorProto& tensor : graph.initializer()) {
            initialized.insert(tensor.name());
        }
        std::int64_t index = 0;
        for (const onnx::ValueInfoProto& input : graph.input()) {
            if (!initialized.contains(input.name())) {
                addSource(scope, "Data", input.name(), scope.types[input.name()]).attributes.set("index", {index++});
            }
        }
        for (const onnx::TensorProto& tensor : graph.initializer()) {
            addConstant(scope, tensor.name(), tensorOfOnnx(tensor, m_payloads));
        }
        for (const onnx::SparseTensorProto& tensor : graph.sparse_initializer()) {
            addConstant(scope, tensor.values().name(), tensorOfOnnx(tensor));
        }
        std::vector<std::string_view> outputs;
        for (const onnx::ValueInfoProto& output : graph.output()) {
            outputs.emplace_back(output.name());
        }
        addBody(scope, graph.node(), outputs);
    }

    void addFunction(const onnx::FunctionProto& function)
    {
        Header header{m_functions.at({function.domain(), function.name()})};
        header.attributes.set(onnx_terms::opsets, opsetRecord(function.opset_import()));
        Scope scope{m_model.addGraph(std::move(header))};
        for (int index = 0; index < function.input_size(); ++index) {
            addSource(scope, "Data", function.input(index), nullptr)
                .attributes.set(parentIndexAttribute, {std::int64_t{index}});
        }
        addBody(scope, function.node(), {function.output().begin(), function.output().end()});
    }

    NodeId add(const Scope& scope, Operator op)
    {
        m_drafts.push_back({std::move(op), scope.graph});
        return static_cast<NodeId>(m_drafts.size() - 1);
    }

    /// `value` must lie in the message.
    Operator& addSource(Scope& scope, const char* type, std::string_view value, TensorDescPtr desc)
    {
        const std::string name(value);
        scope.values[value] = {
            add(scope, {.name = name, .type = type, .outputs = {{name, std::move(desc)}}, .isAdded = true}), 0};
        // The option input_shape goes by the names of the model's inputs.
        m_drafts.back().isNamed = scope.graph == rootGraph && m_drafts.back().op.type == "Data";
        return m_drafts.back().op;
    }

    void addConstant(Scope& scope, std::string_view value, const Tensor& tensor)
    {
        addSource(scope, "Const", value, tensor.desc).attributes.set("value", {tensor});
    }

    /// Producers may come after their consumers, so all values are noted first.
    void addBody(Scope& scope, const Repeated<onnx::NodeProto>& nodes, const std::vector<std::string_view>& outputs)
    {
        auto node = static_cast<NodeId>(m_drafts.size());
        for (const onnx::NodeProto& message : nodes) {
            addNode(scope, message);
        }
        for (const onnx::NodeProto& message : nodes) {
            m_control.checkpoint();
            for (const std::string& input : message.input()) {
                addInput(scope, node, input);
            }
            addAttributes(scope, node++, message);
        }
        if (!outputs.empty()) {
            const NodeId sink = add(scope, {.name = "NetOutput", .type = "NetOutput", .isAdded = true});
            for (const std::string_view output : outputs) {
                addInput(scope, sink, output);
            }
        }
    }

    void addNode(Scope& scope, const onnx::NodeProto& message)
    {
        const NodeId node = add(scope, {.name = message.name(), .type = message.op_type()});
        Draft& draft = m_drafts.back();
        draft.isNamed = !message.name().empty();
        for (const std::string& output : message.output()) {
            if (!output.empty()) {
                scope.values[output] = {node, static_cast<int>(draft.op.outputs.size())};
                draft.op.name = draft.op.name.empty() ? output : draft.op.name;
            }
            draft.op.outputs.push_back({output, scope.types[output]});
        }
        draft.op.name = draft.op.name.empty() ? message.op_type() : draft.op.name;
    }

    void addInput(Scope& scope, NodeId node, std::string_view value)
    {
        const Endpoint source = value.empty() ? Endpoint() : resolve(scope, value);
        if (source.node == none && !value.empty()) {
            m_document.findings.push_back(
                {"dangling",
                 Finding::Severity::Warning,
                 Tr::tr("The edge from \"%1\" to %2 is left out: nothing produces that value.")
                     .arg(printable(value), printable(m_drafts[node].op.name)),
                 {node}});
        }
        m_drafts[node].sources.push_back(source);
        m_drafts[node].op.inputs.push_back({{}, descAt(source)});
    }

    TensorDescPtr descAt(Endpoint source) const
    {
        return source.node == none ? nullptr : m_drafts[source.node].op.outputs[source.port].desc;
    }

    /// A value of an outer graph becomes one more input of the subgraph's owner, and a Data node inside.
    Endpoint resolve(Scope& scope, std::string_view value)
    {
        if (const auto found = scope.values.find(value); found != scope.values.end()) {
            return found->second;
        }
        const Endpoint outside = scope.outer ? resolve(*scope.outer, value) : Endpoint();
        if (outside.node == none) {
            return outside;
        }
        Draft& owner = m_drafts[scope.owner];
        const auto [port, isNew] = m_outerInputs.try_emplace({scope.owner, outside}, std::ssize(owner.sources));
        if (isNew) {
            owner.sources.push_back(outside);
            owner.op.inputs.push_back({std::string(value), descAt(outside)});
        }
        addSource(scope, "Data", value, descAt(outside)).attributes.set(parentIndexAttribute, {port->second});
        return scope.values.at(value);
    }

    void addAttributes(Scope& scope, NodeId node, const onnx::NodeProto& message)
    {
        Operator& op = m_drafts[node].op;
        if (const auto function = m_functions.find({message.domain(), message.op_type()});
            function != m_functions.end()) {
            op.subgraphs.push_back(function->second);
        }
        const auto addSubgraph = [&](const onnx::GraphProto& graph, const std::string& key) {
            std::string name = m_graphNames.take(op.name + '/' + key);
            addGraph(graph, name, &scope, node);
            op.subgraphs.insert(key == "then_branch" ? op.subgraphs.begin() : op.subgraphs.end(), name);
            return name;
        };
        for (const onnx::AttributeProto& attribute : message.attribute()) {
            const std::string& key = attribute.name();
            op.attributes.append(key, attribute.has_g() ? Value{addSubgraph(attribute.g(), key)}
                                      : attribute.graphs_size() > 0
                                          ? listOf(ListKind::Text, attribute.graphs(),
                                                   [&](const auto& graph) { return addSubgraph(graph, key); })
                                          : valueOfOnnx(attribute, m_payloads));
        }
        setIfAny(op.attributes, onnx_terms::domain,
                 message.domain() == onnx_terms::defaultDomain ? "" : message.domain());
        setIfAny(op.attributes, "doc_string", message.doc_string());
    }

    void finish()
    {
        UniqueNames names;
        for (const bool isNamed : {true, false}) {
            for (Draft& draft : m_drafts) {
                draft.op.name = draft.isNamed == isNamed ? names.take(draft.op.name) : draft.op.name;
            }
        }
        for (Draft& draft : m_drafts) {
            m_model.appendNode(draft.graph, std::make_shared<const Operator>(std::move(draft.op)), m_model.nodeLimit());
        }
        for (NodeId node = 0; node < m_model.nodeLimit(); ++node) {
            for (int port = 0; port < std::ssize(m_drafts[node].sources); ++port) {
                if (const Endpoint source = m_drafts[node].sources[port]; source.node != none) {
                    m_model.connect(source, {node, port});
                }
            }
        }
    }

    const Payloads& m_payloads;
    Document& m_document;
    Model& m_model;
    const JobControl& m_control;
    /// Indexed by the id that the node will get.
    std::deque<Draft> m_drafts;
    UniqueNames m_graphNames;
    std::map<std::pair<std::string_view, std::string_view>, std::string> m_functions;
    std::map<std::pair<NodeId, Endpoint>, std::int64_t> m_outerInputs;
};

} // namespace

void mapOnnxModel(const onnx::ModelProto& message, const Payloads& payloads, Document& document,
                  const JobControl& control)
{
    OnnxMapper(payloads, document, control).map(message);
}

} // namespace passlens
