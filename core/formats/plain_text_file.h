#pragma once

#include "core/support/error.h"
#include "core/support/input_file.h"

namespace passlens {

/// A text file that holds no weights, read whole for a library's parser.
class PlainTextFile {
public:
    enum class Syntax { Json, Dot, Onnx };

    /// Throws Error if the text is too long or too deeply nested.
    PlainTextFile(const InputFile& file, Syntax syntax);

    /// Without a byte-order mark, and with Unix line ends.
    const std::string& text() const { return m_text; }
    /// The same, cut after each closing brace that no other block encloses.
    std::vector<std::string_view> outermostBlocks() const;
    Error errorAt(std::size_t offset, const QString& cause) const;

private:
    void followNesting(Syntax syntax);

    QString m_path;
    std::string m_text;
    std::vector<std::size_t> m_endsOfBlocks;
};

} // namespace passlens
