#pragma once

#include "core/formats/document.h"
#include "core/formats/pypto/pypto_values.h"

namespace passlens {

/// Gives the name of the graph that an operation calls, or an empty one.
using CalleeFinder = std::function<std::string(const PyPtoJson& operation)>;

struct PyPtoFunction {
    const PyPtoJson& json;
    /// Unique in the document.
    std::string name;
    /// The file, and the path to the function within it, for messages.
    QString place;
    std::int64_t index = 0;
};

/// Adds the function as a graph: a node for each operation, in program order, and then boxes for its inputs and
/// outputs. Throws Error.
void addPyPtoFunction(const PyPtoFunction& function, const CalleeFinder& findCallee, PyPtoValues& values,
                      Document& document);

} // namespace passlens
