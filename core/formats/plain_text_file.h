#pragma once

#include "core/support/error.h"
#include "core/support/input_file.h"

namespace passlens {

/// A text file that holds no weights, read whole for a library's parser.
class PlainTextFile {
public:
    /// Braces and square brackets always nest.
    enum class Parentheses { Ignored, Nest };

    /// Throws Error if the text is too long or too deeply nested.
    explicit PlainTextFile(const InputFile& file, Parentheses parentheses = Parentheses::Ignored);

    /// Without a byte-order mark, and with Unix line ends.
    const std::string& text() const { return m_text; }
    Error errorAt(std::size_t offset, const QString& cause) const;

private:
    void checkNesting(Parentheses parentheses) const;

    QString m_path;
    std::string m_text;
};

} // namespace passlens
