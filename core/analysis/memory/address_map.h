#pragma once

#include "core/graph/model.h"

#include <QString>

namespace passlens {

/// Where the compiler really put a tensor, and for how long.
struct Placement {
    NodeId node = none;
    QString name;
    std::int64_t offset = 0;
    std::int64_t bytes = 0;
    /// Counted in operators, in the file's order, both included.
    int first = 0;
    int last = 0;
    bool isWorkspace = false;
};

struct AddressSpace {
    /// A graph of GE, or a memory type of PyPTO.
    QString name;
    std::vector<Placement> placements;
    int timeCount = 0;
    /// The compiler's own figure.
    std::int64_t totalBytes = 0;
};

/// One for each static part of a built GE model. Empty if the file has no offsets.
std::vector<AddressSpace> addressSpacesOfGe(const Model& model);

/// One for each memory type in which a function's tensors have address ranges.
std::vector<AddressSpace> addressSpacesOfPyPto(const Model& model, GraphId function);

inline std::vector<AddressSpace> addressSpacesOf(const Model& model, GraphId graph)
{
    return model.isPyPto ? addressSpacesOfPyPto(model, graph) : addressSpacesOfGe(model);
}

} // namespace passlens
