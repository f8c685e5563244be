#pragma once

#include "core/graph/tensor_desc.h"

namespace passlens {

struct Port {
    std::string name;
    /// Null if the file does not describe the tensor.
    TensorDescPtr desc;

    bool operator==(const Port& other) const { return name == other.name && sameContent(desc, other.desc); }
};

/// An entry of a node's input list that gave no edge, kept so that saving loses nothing.
struct UnlinkedInput {
    int port = 0;
    std::string text;
    bool operator==(const UnlinkedInput&) const = default;
};

/// What a node is, apart from where it stands in a graph. Immutable once shared: an edit makes a new one.
struct Operator {
    std::string name;
    std::string type;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    Attributes attributes;
    /// The other fields of the file's record, under the file's names.
    Attributes fields;
    /// Names of the graphs that this node calls.
    std::vector<std::string> subgraphs;
    std::vector<UnlinkedInput> unlinkedInputs;
    /// How many unconnected inputs the file leaves off the end of its input list.
    int unlistedInputs = 0;
    /// A box for an input, an output, a weight or a tensor, which the file does not have as an operator.
    bool isAdded = false;
    /// On the earlier side of a comparison: the node stood in another graph.
    bool wasElsewhere = false;
    /// A cluster that the node is shown in. It is not part of the graph, and is not saved.
    std::string group;

    /// An undescribed port if there is no such port.
    const Port& input(int index) const;
    const Port& output(int index) const;
    /// The type, or for a FrameworkOp the type that it stands for (G5).
    std::string_view realType() const;
    /// The group, or else the batch label. Empty if there is neither.
    std::string_view groupName() const { return group.empty() ? attributes.text("_batch_label") : group; }

    bool operator==(const Operator&) const = default;
};

using OperatorPtr = std::shared_ptr<const Operator>;

} // namespace passlens
