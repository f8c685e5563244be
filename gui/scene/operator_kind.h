#pragma once

#include "core/graph/operator.h"

#include <QString>

namespace passlens {

/// The family of an operator, which gives its box a colour.
enum class OperatorKind {
    Boundary,
    Weight,
    Matrix,
    Activation,
    Normalisation,
    Reduction,
    Shape,
    ControlFlow,
    Copy,
    Other
};

OperatorKind kindOf(const Operator& op);
QString nameOf(OperatorKind kind);

} // namespace passlens
