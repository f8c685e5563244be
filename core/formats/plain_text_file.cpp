#include "core/formats/plain_text_file.h"

#include "core/formats/limits.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>

namespace passlens {
namespace {

using Syntax = PlainTextFile::Syntax;

/// The index of the last character of the string, comment or HTML label that `text` starts with, or else 0.
std::size_t endOfFreeText(std::string_view text, Syntax syntax)
{
    const bool isDot = syntax == Syntax::Dot;
    std::size_t at = 0;
    if (text.front() == '"') {
        for (++at; at < text.size() && text[at] != '"'; ++at) {
            at += text[at] == '\\' ? 1 : 0;
        }
    } else if ((text.front() == '#' && syntax != Syntax::Json) || (isDot && text.starts_with("//"))) {
        at = std::min(text.find('\n'), text.size());
    } else if (isDot && text.starts_with("/*")) {
        at = std::min(text.find("*/", 2), text.size()) + 1;
    } else if (isDot && text.front() == '<') {
        for (int open = 1; open > 0 && ++at < text.size();) {
            open += text[at] == '<' ? 1 : text[at] == '>' ? -1 : 0;
        }
    }
    return at;
}

} // namespace

PlainTextFile::PlainTextFile(const InputFile& file, Syntax syntax) : m_path(file.path())
{
    if (file.size() > limits::structureBytes) {
        throw Error(Tr::tr("%1: the file has %2, and the limit is %3.")
                        .arg(m_path, formatBytes(file.size()), formatBytes(limits::structureBytes)));
    }
    m_text = QByteArray::fromStdString(file.read(0, file.size())).replace("\r\n", "\n").toStdString();
    m_text.erase(0, m_text.size() - withoutByteOrderMark(m_text).size());
    if (const std::size_t nul = m_text.find('\0'); nul != std::string::npos) {
        throw errorAt(nul, Tr::tr("found a NUL byte where text was expected."));
    }
    followNesting(syntax);
}

std::vector<std::string_view> PlainTextFile::outermostBlocks() const
{
    std::vector<std::string_view> blocks;
    std::size_t start = 0;
    for (const std::size_t end : m_endsOfBlocks) {
        blocks.push_back(std::string_view(m_text).substr(start, end - start));
        start = end;
    }
    blocks.push_back(std::string_view(m_text).substr(start));
    return blocks;
}

Error PlainTextFile::errorAt(std::size_t offset, const QString& cause) const
{
    const std::string_view before = std::string_view(m_text).substr(0, offset);
    return Error(QStringLiteral("%1:%2:%3: %4")
                     .arg(m_path, QString::number(std::ranges::count(before, '\n') + 1),
                          QString::number(before.size() - before.rfind('\n')), cause));
}

/// It is limited because the parsers, and the code that walks their results, recurse.
void PlainTextFile::followNesting(Syntax syntax)
{
    const bool countsParentheses = syntax == Syntax::Onnx; // as in seq(seq(float))
    int depth = 0;
    for (std::size_t at = 0; at < m_text.size(); ++at) {
        const char c = m_text[at];
        if (c == '}' || c == ']' || (c == ')' && countsParentheses)) {
            if (depth == 1 && c == '}') {
                m_endsOfBlocks.push_back(at + 1);
            }
            depth = std::max(0, depth - 1);
        } else if ((c == '{' || c == '[' || (c == '(' && countsParentheses)) && ++depth > limits::nestingDepth) {
            throw errorAt(at, limits::tooDeep());
        }
        at += endOfFreeText(std::string_view(m_text).substr(at), syntax);
    }
}

} // namespace passlens
