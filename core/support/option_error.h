#pragma once

#include "core/support/error.h"

#include <optional>

namespace passlens {

/// An option's value is wrong.
class OptionError : public Error {
public:
    OptionError(std::string optionKey, const QString& why, std::optional<std::string> correctedValue = {})
        : Error(QString::fromStdString(optionKey) + ": " + why), key(std::move(optionKey)), cause(why),
          corrected(std::move(correctedValue))
    {
    }

    std::string key;
    QString cause;
    /// What was evidently meant.
    std::optional<std::string> corrected;
};

} // namespace passlens
