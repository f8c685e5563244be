#pragma once

#include "core/graph/operator.h"

/// GE keeps port names in pairs of list attributes, one of names and one of port numbers.
namespace passlens {

/// Names the ports after those attributes, which stay as they are.
void readPortNames(Operator& op);

/// The attributes that `op` lacks for the names of its ports.
Attributes missingPortNameAttributes(const Operator& op);

} // namespace passlens
