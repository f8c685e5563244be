#pragma once

#include <QString>

#include <stdexcept>

namespace passlens {

/// A failure that the user can act on. The message is complete: it names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace passlens
