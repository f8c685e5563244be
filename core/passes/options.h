#pragma once

#include "core/graph/model.h"

#include <QString>

#include <map>

namespace passlens {

using OptionOverrides = std::map<std::string, std::string, std::less<>>;

struct OptionValue {
    std::string text;
    /// The dump's attribute that recorded it, such as GraphOptions. Empty if the user set it.
    std::string recordedIn;
};

/// Compile options: those that the user sets, and otherwise those that the dump recorded.
class Options {
public:
    Options(const Model& model, OptionOverrides overrides);

    std::optional<OptionValue> find(std::string_view key) const;
    /// Empty if the option is not set.
    std::string text(std::string_view key) const;
    /// Nothing if the option is not set. Throws OptionError.
    std::optional<std::int64_t> integer(const std::string& key, std::int64_t least, std::int64_t most) const;

private:
    Attributes m_recorded;
    OptionOverrides m_overrides;
};

/// Takes KEY=VALUE. The value is kept exactly, because GE trims nothing. Throws Error, which starts with `place`.
void addOverride(OptionOverrides& overrides, const QString& assignment, const QString& place);
/// Takes one KEY=VALUE a line. Blank lines and lines that start with # are skipped. Throws Error.
void addOverridesFromFile(OptionOverrides& overrides, const QString& path);

} // namespace passlens
