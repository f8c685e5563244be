#pragma once

#include "core/formats/ge/ge_linker.h"

namespace passlens::test {

/// Builds small models by hand. Every tensor is float 2×3×16×16 unless a node says otherwise.
class GraphBuilder {
public:
    explicit GraphBuilder(std::string rootName = "g") { graph(std::move(rootName)); }

    /// The nodes that follow go into a new graph.
    GraphBuilder& graph(std::string name);
    /// An input is "a", "a:1", "" for none, or "^a" for a control edge.
    GraphBuilder& node(std::string name, std::string type, const std::vector<std::string>& inputs = {});
    /// These change the last node.
    GraphBuilder& attribute(std::string key, Value value);
    GraphBuilder& outputs(int count, const Shape& shape = {2, 3, 16, 16});
    GraphBuilder& calls(std::vector<std::string> subgraphs);

    Header& header() { return m_graphs.back().header; }
    Model build() const;

private:
    std::vector<UnlinkedGraph> m_graphs;
};

/// Data, Node0 to Node2, Node3 = Add(Node2, Node0), NetOutput.
GraphBuilder skipChain();

NodeId nodeNamed(const Model& model, std::string_view name);
/// The edge that edgeNotation() writes that way, present or not.
EdgeId edgeNamed(const Model& model, std::string_view notation);
/// Joined by spaces.
QString namesIn(const Model& model, const std::vector<NodeId>& nodes);
/// The present edges, sorted.
QStringList edgesOf(const Model& model);

/// Names that other viewers have taken for markup, escapes or formats.
std::vector<std::string> oddNames();

} // namespace passlens::test
