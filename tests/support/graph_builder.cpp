#include "tests/support/graph_builder.h"

#include "core/graph/queries.h"

#include <QStringList>

namespace passlens::test {
namespace {

Port portOf(const Shape& shape)
{
    return {{}, std::make_shared<const TensorDesc>(TensorDesc{"DT_FLOAT", shape, "NCHW"})};
}

} // namespace

GraphBuilder& GraphBuilder::graph(std::string name)
{
    m_graphs.push_back({{std::move(name)}});
    return *this;
}

GraphBuilder& GraphBuilder::node(std::string name, std::string type, const std::vector<std::string>& inputs)
{
    UnlinkedNode added{{std::move(name), std::move(type)}, {}, std::ssize(m_graphs.back().nodes)};
    for (const std::string& input : inputs) {
        if (input.starts_with('^')) {
            added.inputs.push_back(input.substr(1) + ":-1");
        } else {
            added.inputs.push_back(input.empty() || input.contains(':') ? input : input + ":0");
            added.op.inputs.push_back(portOf({2, 3, 16, 16}));
        }
    }
    const int outputCount = added.op.type == "NetOutput" ? 0 : 1;
    m_graphs.back().nodes.push_back(std::move(added));
    return outputs(outputCount);
}

GraphBuilder& GraphBuilder::attribute(std::string key, Value value)
{
    m_graphs.back().nodes.back().op.attributes.set(std::move(key), std::move(value));
    return *this;
}

GraphBuilder& GraphBuilder::outputs(int count, const Shape& shape)
{
    m_graphs.back().nodes.back().op.outputs.assign(count, portOf(shape));
    return *this;
}

GraphBuilder& GraphBuilder::calls(std::vector<std::string> subgraphs)
{
    m_graphs.back().nodes.back().op.subgraphs = std::move(subgraphs);
    return *this;
}

Model GraphBuilder::build() const
{
    Document document;
    for (const UnlinkedGraph& graph : m_graphs) {
        linkGeGraph(graph, document);
    }
    return std::move(document.model);
}

GraphBuilder skipChain()
{
    GraphBuilder builder;
    builder.node("Data", "Data")
        .node("Node0", "ReLU", {"Data"})
        .node("Node1", "ReLU", {"Node0"})
        .node("Node2", "ReLU", {"Node1"});
    builder.node("Node3", "Add", {"Node2", "Node0"}).node("NetOutput", "NetOutput", {"Node3"});
    return builder;
}

NodeId nodeNamed(const Model& model, std::string_view name)
{
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        if (model.op(node).name == name) {
            return node;
        }
    }
    throw std::out_of_range("no node is named " + std::string(name));
}

EdgeId edgeNamed(const Model& model, std::string_view notation)
{
    for (EdgeId edge = 0; edge < model.edgeLimit(); ++edge) {
        if (edgeNotation(model, model.edge(edge)) == notation) {
            return edge;
        }
    }
    throw std::out_of_range("there is no edge " + std::string(notation));
}

QString namesIn(const Model& model, const std::vector<NodeId>& nodes)
{
    QStringList names;
    for (const NodeId node : nodes) {
        names += QString::fromStdString(model.op(node).name);
    }
    return names.join(u' ');
}

QStringList edgesOf(const Model& model)
{
    QStringList edges;
    for (EdgeId edge = 0; edge < model.edgeLimit(); ++edge) {
        if (model.edge(edge).present) {
            edges += QString::fromStdString(edgeNotation(model, model.edge(edge)));
        }
    }
    edges.sort();
    return edges;
}

std::vector<std::string> oddNames()
{
    using namespace std::string_literals;
    return {"a\\00", "x\"y", "<b>&", "&amp;", "n:1:0", "%1", "end\\", "two\nlines", "n\0l"s, std::string(5000, 'n'),
            ""};
}

} // namespace passlens::test
