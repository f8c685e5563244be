#pragma once

#include <QString>

namespace CLI {
class App;
}

namespace passlens {

/// CLI11 takes its texts as bytes.
inline std::string utf8(const QString& text)
{
    return text.toStdString();
}

/// Puts the library's own words in --help and in usage errors into the language of the application.
void translateWording(CLI::App& app);

} // namespace passlens
