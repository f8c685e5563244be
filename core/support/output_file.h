#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace passlens {

/// Makes `path` appear whole or not at all. Throws Error if it cannot be written; `write` need not check its writes.
void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// Throws Error if `output` is `input`, under any of its names.
void refuseToOverwrite(const QString& input, const QString& output);

} // namespace passlens
