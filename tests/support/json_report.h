#pragma once

#include "tests/support/files.h"

#include <nlohmann/json.hpp>

namespace passlens::test {

/// What the program prints with --json. Throws if it ends with another status.
inline nlohmann::json jsonOf(const QStringList& arguments, int status = 0)
{
    const Outcome outcome = runPassLens(arguments + QStringList{"--json"});
    return outcome.status == status ? nlohmann::json::parse(outcome.out.toStdString())
                                    : throw std::runtime_error("status " + std::to_string(outcome.status) + ": " +
                                                               outcome.err.toStdString());
}

} // namespace passlens::test
