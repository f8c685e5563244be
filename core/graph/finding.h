#pragma once

#include "core/graph/model.h"

#include <QString>

namespace passlens {

/// Something that the user should know: a defect of the compiler that a run meets, or an oddity of a file.
struct Finding {
    enum class Severity { Note, Warning, Error };

    std::string id;
    Severity severity = Severity::Warning;
    QString text;
    std::vector<NodeId> nodes;
    /// The index of the step that it belongs to, or `none` if it is about the file.
    int step = none;
};

} // namespace passlens
