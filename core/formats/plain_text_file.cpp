#include "core/formats/plain_text_file.h"

#include "core/formats/limits.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>

namespace passlens {

PlainTextFile::PlainTextFile(const InputFile& file, Parentheses parentheses) : m_path(file.path())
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
    checkNesting(parentheses);
}

Error PlainTextFile::errorAt(std::size_t offset, const QString& cause) const
{
    const std::string_view before = std::string_view(m_text).substr(0, offset);
    return Error(QStringLiteral("%1:%2:%3: %4")
                     .arg(m_path, QString::number(std::ranges::count(before, '\n') + 1),
                          QString::number(before.size() - before.rfind('\n')), cause));
}

/// The parsers, and the code that walks their results, recurse.
void PlainTextFile::checkNesting(Parentheses parentheses) const
{
    const bool countsParentheses = parentheses == Parentheses::Nest;
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < m_text.size(); ++at) {
        const char c = m_text[at];
        at += c == '\\' ? 1 : 0;
        inString = inString != (c == '"');
        if (!inString && (c == '}' || c == ']' || (c == ')' && countsParentheses))) {
            depth = std::max(0, depth - 1);
        } else if (!inString && (c == '{' || c == '[' || (c == '(' && countsParentheses)) &&
                   ++depth > limits::nestingDepth) {
            throw errorAt(at, limits::tooDeep());
        }
    }
}

} // namespace passlens
