#pragma once

#include "core/graph/model.h"

#include <QRegularExpression>

namespace passlens {

/// A condition on a node, as words that must all hold: type:Cast, name:conv1, dtype:float16, format:NC1HWC0,
/// shape:1x3x224x224, attr:key, or key=value. A plain word is part of the name or the type, and * is a wildcard.
class NodeQuery {
public:
    /// Throws Error.
    explicit NodeQuery(const QString& text);

    bool matches(const Operator& op) const;
    std::vector<NodeId> findIn(const Model& model) const;

private:
    std::vector<std::function<bool(const Operator&)>> m_tests;
};

} // namespace passlens
