#pragma once

#include "core/graph/subgraphs.h"

#include <QString>

namespace passlens {

/// P1: which nodes GE cannot compile statically.
class UnknownNodes {
public:
    enum class Reason { None, Forced, Marked, Shape, NotInferred, HostCpu, FixedAddress, Subgraph };

    /// It remembers what it finds out about subgraphs, so it serves for one state of the model.
    explicit UnknownNodes(const Model& model);

    Reason reasonFor(NodeId node);
    /// As the end of a sentence.
    static QString explain(Reason reason);

private:
    Reason ownReason(NodeId node) const;

    const Model& m_model;
    Subgraphs m_subgraphs;
    std::unordered_map<GraphId, bool> m_holdsUnknown;
};

} // namespace passlens
