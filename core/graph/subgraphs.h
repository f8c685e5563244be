#pragma once

#include "core/graph/model.h"

#include <unordered_map>

namespace passlens {

/// Which graphs the nodes call. It knows those that are present when it is made.
class Subgraphs {
public:
    /// The model must outlive this object.
    explicit Subgraphs(const Model& model);

    /// `none` if there is no such graph.
    GraphId named(const std::string& name) const;
    /// The graph and all that it calls, each once, callers first.
    std::vector<GraphId> graphsUnder(GraphId graph) const;
    /// The nodes of all those graphs.
    std::vector<NodeId> nodesUnder(GraphId graph) const;

private:
    const Model& m_model;
    std::unordered_map<std::string, GraphId> m_byName;
};

} // namespace passlens
