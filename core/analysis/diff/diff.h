#pragma once

#include "core/analysis/diff/matching.h"
#include "core/analysis/diff/properties.h"
#include "core/formats/document.h"

namespace passlens {

/// A node that is on both sides, and differs.
struct NodeDifference {
    NodeId old = none;
    NodeId node = none;
    bool isRenamed = false;
    bool isRetyped = false;
    bool isMoved = false;
    std::vector<PropertyChange> properties;

    bool isMoreThanRenamed() const { return isRetyped || isMoved || !properties.empty(); }
};

/// How one document differs from another. Order and renumbering are never differences.
struct Diff {
    using DocumentPtr = std::shared_ptr<const Document>;

    /// `hidden` lists the attributes to leave out, with * as a wildcard. Throws Error if weights cannot be read.
    Diff(DocumentPtr first, DocumentPtr second, const QStringList& hidden = {});

    bool empty() const
    {
        return added.empty() && removed.empty() && changed.empty() && edgesAdded.empty() && edgesRemoved.empty() &&
               graphs.empty();
    }

    DocumentPtr before;
    DocumentPtr after;
    Matching matching;
    /// With the ids of the side that has them. They include the nodes that were split off, fused or folded.
    std::vector<NodeId> added;
    std::vector<NodeId> removed;
    /// The boxes that stand for PyPTO tensors. They are drawn, but are not operations of the file.
    std::vector<NodeId> junctionsAdded;
    std::vector<NodeId> junctionsRemoved;
    std::vector<NodeDifference> changed;
    std::vector<EdgeId> edgesAdded;
    std::vector<EdgeId> edgesRemoved;
    /// By graph of the second document.
    std::vector<std::pair<GraphId, PropertyChange>> graphs;

private:
    void compareInputs(NodeId old, NodeId node);
};

} // namespace passlens
