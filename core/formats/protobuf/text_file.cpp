#include "core/formats/protobuf/text_file.h"

#include "core/formats/limits.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <google/protobuf/io/tokenizer.h>

#include <algorithm>
#include <cstring>

namespace passlens {
namespace {

// Small, because whatever follows a payload in its chunk is read twice.
constexpr std::int64_t chunkBytes = 128 << 10;

/// Looks for the end of a string in text that arrives in parts.
class StringEndFinder {
public:
    explicit StringEndFinder(char quote) : m_quote(quote) {}

    /// The index of the closing quote or of a line break, or npos.
    std::size_t findIn(std::string_view part)
    {
        for (std::size_t from = 0;;) {
            const std::size_t quote = std::min(part.find(m_quote, from), part.size());
            const std::string_view run = part.substr(from, quote - from);
            if (const std::size_t lineBreak = run.find('\n'); lineBreak != std::string_view::npos) {
                return from + lineBreak;
            }
            const std::size_t backslashes = run.size() - (run.find_last_not_of('\\') + 1);
            m_escaped = (backslashes % 2 == 1) != (m_escaped && backslashes == run.size());
            if (quote == part.size()) {
                return std::string_view::npos;
            }
            if (!std::exchange(m_escaped, false)) {
                return quote;
            }
            from = quote + 1;
        }
    }

private:
    char m_quote;
    bool m_escaped = false;
};

bool endsWithPayloadField(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(" \t\r\n:") + 1);
    const std::string_view name = text.substr(text.find_last_of(" \t\r\n{<;,\"") + 1);
    return Payloads::isPayloadField(name);
}

Blob stringInFile(const InputFilePtr& file, std::int64_t offset, std::int64_t length)
{
    return Blob([=](std::size_t most) {
        constexpr std::size_t longestEscape = 10;
        const auto needed =
            std::cmp_less(most, length) ? static_cast<std::int64_t>((most + 2) * longestEscape) : length;
        std::string bytes;
        google::protobuf::io::Tokenizer::ParseString(file->read(offset, std::min(needed, length)), &bytes);
        bytes.resize(std::min(most, bytes.size()));
        return bytes;
    });
}

} // namespace

TextFile::TextFile(const InputFilePtr& file, const JobControl& control) : m_file(file)
{
    // Pages that are reserved and never written cost nothing.
    m_text.reserve(static_cast<std::size_t>(std::min(file->size(), limits::structureBytes) + chunkBytes));
    bool inComment = false;
    for (std::size_t at = 0; at < m_text.size() || readMore();) {
        at += std::strcspn(m_text.c_str() + at, inComment ? "\n" : "\"'#");
        if (at == m_text.size()) {
            control.checkpoint(static_cast<double>(m_fileOffset) / static_cast<double>(file->size()));
        } else if (m_text[at] == '\0') {
            throw errorFor({&m_text[at], Tr::tr("found a NUL byte where text was expected.")});
        } else if (m_text[at] == '#' || inComment) {
            inComment = m_text[at++] == '#';
        } else {
            at = passString(at, control);
        }
    }
}

bool TextFile::readMore()
{
    if (std::ssize(m_text) > limits::structureBytes) {
        throw errorFor({m_text.data() + m_text.size(),
                        Tr::tr("the text is longer than %1 without its weights, which is the limit.")
                            .arg(formatBytes(limits::structureBytes))});
    }
    const std::size_t before = m_text.size();
    m_file->appendTo(m_text, m_fileOffset, chunkBytes);
    m_fileOffset += static_cast<std::int64_t>(m_text.size() - before);
    return m_text.size() > before;
}

/// Returns the place after the string that opens at `start`, having replaced it by a marker if it is a long payload.
std::size_t TextFile::passString(std::size_t start, const JobControl& control)
{
    const std::int64_t fileStart = m_fileOffset - static_cast<std::int64_t>(m_text.size() - start);
    StringEndFinder finder(m_text[start]);
    std::string chunk;
    std::string_view part = std::string_view(m_text).substr(start + 1);
    std::int64_t partOffset = fileStart + 1;
    std::size_t end = 0;
    while ((end = finder.findIn(part)) == std::string_view::npos && partOffset + std::ssize(part) < m_file->size()) {
        partOffset += std::ssize(part);
        control.checkpoint(static_cast<double>(partOffset) / static_cast<double>(m_file->size()));
        chunk.clear();
        m_file->appendTo(chunk, partOffset, chunkBytes);
        part = chunk;
    }
    if (end == std::string_view::npos || part[end] == '\n') {
        throw errorFor(unclosedString(&m_text[start]));
    }

    const std::int64_t length = partOffset + static_cast<std::int64_t>(end) + 1 - fileStart;
    if (length < Payloads::shortest || !endsWithPayloadField(std::string_view(m_text).substr(0, start))) {
        while (m_fileOffset < fileStart + length) {
            readMore();
        }
        return start + static_cast<std::size_t>(length);
    }
    m_text.resize(start);
    m_text += '"' + m_payloads.add(stringInFile(m_file, fileStart, length), length) + '"';
    m_fileOffset = fileStart + length;
    m_gaps.push_back({start, length - static_cast<std::int64_t>(m_text.size() - start)});
    return m_text.size();
}

QString TextFile::placeOf(const char* where) const
{
    const std::string_view before(text().data(), where);
    const char* lineStart = before.data() + (before.rfind('\n') + 1);
    std::int64_t column = where - lineStart + 1;
    for (const Gap& gap : m_gaps) {
        column += &m_text[gap.offset] >= lineStart && &m_text[gap.offset] < where ? gap.bytesLeftOut : 0;
    }
    return m_file->path() + u':' + QString::number(std::ranges::count(before, '\n') + 1) + u':' +
           QString::number(column);
}

Error TextFile::errorFor(const TextFault& fault) const
{
    return Error(placeOf(fault.where) + ": " + fault.cause);
}

} // namespace passlens
