#pragma once

#include "core/graph/finding.h"

#include <QIcon>

namespace passlens {

/// One of resources/icons.
inline QIcon iconNamed(const char* name)
{
    return QIcon(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
}

inline QIcon iconOf(Finding::Severity severity)
{
    return iconNamed(severity == Finding::Severity::Error     ? "error"
                     : severity == Finding::Severity::Warning ? "warning"
                                                              : "note");
}

} // namespace passlens
