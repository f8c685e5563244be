#pragma once

#include "core/formats/document.h"

namespace passlens {

/// Parallel to a node's input list: each edge's place among the consumers of its output.
inline constexpr const char* consumerOrderAttribute = "_src_out_peer_index_for_ge_txt_load";

/// A node as GE's files give it, with its edges still as text.
struct UnlinkedNode {
    Operator op;
    /// "name:port" for each data input, then "name:-1" for each control input. An unconnected input is "".
    std::vector<std::string> inputs;
    std::int64_t sortId = 0;
};

/// The same with all done that does not depend on the other nodes, so that stages can share it.
struct PreparedNode {
    explicit PreparedNode(UnlinkedNode node);

    OperatorPtr op;
    std::vector<std::string> inputs;
    /// Parallel to `inputs`. Empty if the file does not state the order of consumers.
    std::vector<std::int64_t> places;
};

struct PlacedNode {
    std::shared_ptr<const PreparedNode> node;
    std::int64_t sortId = 0;
};

struct UnlinkedGraph {
    Header header;
    std::vector<UnlinkedNode> nodes;
};

/// Adds a graph to the document's model, with a finding for each input that names no node.
void linkGeGraph(UnlinkedGraph graph, Document& document);
void linkGeGraph(Header header, const std::vector<PlacedNode>& nodes, Document& document);

} // namespace passlens
