#pragma once

#include "core/graph/model.h"

#include <QString>

namespace passlens {

/// A condition on a node, as words that must all hold. docs/navigation.md lists them.
class NodeQuery {
public:
    /// Throws Error.
    explicit NodeQuery(const QString& text);

    bool matches(const Operator& op) const;
    /// The indexes of those that match. Null is no node.
    std::vector<int> findAmong(std::span<const OperatorPtr> ops) const;
    /// In every graph, with each subgraph after its caller.
    std::vector<NodeId> findIn(const Model& model) const;

private:
    std::vector<std::function<bool(const Operator&)>> m_tests;
};

/// By node, with null for those that are absent. Another thread can search these while the model changes.
std::vector<OperatorPtr> presentOperators(const Model& model);

} // namespace passlens
