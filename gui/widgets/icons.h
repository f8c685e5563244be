#pragma once

#include "core/graph/finding.h"

#include <QIcon>

namespace passlens {

/// One of resources/icons.
QIcon iconNamed(const char* name);

inline QIcon iconOf(Finding::Severity severity)
{
    return iconNamed(severity == Finding::Severity::Error     ? "error"
                     : severity == Finding::Severity::Warning ? "warning"
                                                              : "note");
}

} // namespace passlens
