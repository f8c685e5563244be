#include "core/formats/protobuf/text_scanner.h"

#include "core/formats/limits.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>
#include <cstring>

namespace passlens {
namespace {

bool isBlank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool isQuote(char c)
{
    return c == '"' || c == '\'';
}

bool isWordCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || c == '_' || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z');
}

[[noreturn]] void failUnexpected(const char* at, const QString& expected)
{
    throw TextFault(at, Tr::tr("expected %1, but found \"%2\".").arg(expected, printable({at, 1})));
}

/// `at` is the opening quote. Returns the place after the closing one.
const char* endOfString(const char* at, const char* end)
{
    const char* stops = *at == '"' ? "\"\\\n" : "'\\\n";
    for (const char* next = at + 1; next < end; next += 2) {
        next += std::strcspn(next, stops);
        if (next < end && *next == *at) {
            return next + 1;
        }
        if (next >= end || *next != '\\') {
            break;
        }
    }
    throw unclosedString(at);
}

} // namespace

TextFault unclosedString(const char* quote)
{
    return {quote, Tr::tr("this string is not closed on its line. The file may have been cut off.")};
}

TextScanner::TextScanner(std::string_view text) : m_at(text.data()), m_end(text.data() + text.size()) {}

std::optional<TextField> TextScanner::next(std::string_view enter)
{
    skipBlanks();
    if (m_at < m_end && (*m_at == ';' || *m_at == ',')) {
        ++m_at;
        skipBlanks();
    }
    if (m_at == m_end) {
        if (!m_entered.empty()) {
            failAtEnd(m_entered);
        }
        return std::nullopt;
    }
    if (!m_entered.empty() && (*m_at == '}' || *m_at == '>')) {
        ++m_at;
        m_entered = {};
        return std::nullopt;
    }

    TextField field{takeName()};
    skipBlanks();
    const bool hasColon = m_at < m_end && *m_at == ':';
    m_at += hasColon ? 1 : 0;
    skipBlanks();
    if (m_at == m_end) {
        failAtEnd(field.name);
    }
    const char* value = m_at;
    field.isBlock = *value == '{' || *value == '<';
    if (field.isBlock && field.name == enter) {
        ++m_at;
        m_entered = field.name;
    } else if (field.isBlock || *value == '[') {
        if (!skipBracketed()) {
            failAtEnd(field.name);
        }
        field.body = {value + 1, m_at - 1};
    } else if (hasColon) {
        skipScalar();
    } else {
        failUnexpected(m_at, Tr::tr("\":\" or \"{\" after \"%1\"").arg(printable(field.name.substr(0, 40))));
    }
    field.whole = {field.name.data(), m_at};
    return field;
}

std::string_view TextScanner::peekName()
{
    skipBlanks();
    const char* end = std::find_if_not(m_at, m_end, isWordCharacter);
    const char* after = std::find_if_not(end, m_end, isBlank);
    const bool opensValue = after == m_end || *after == ':' || *after == '{' || *after == '<' || *after == '#';
    return opensValue ? std::string_view(m_at, end) : std::string_view();
}

void TextScanner::skipBlanks()
{
    while (m_at < m_end && (isBlank(*m_at) || *m_at == '#')) {
        m_at = *m_at == '#' ? std::find(m_at, m_end, '\n') : m_at + 1;
    }
}

std::string_view TextScanner::takeName()
{
    const char* start = m_at;
    if (*m_at == '[') { // an extension
        m_at = std::min(std::find(m_at, m_end, ']'), m_end - 1) + 1;
    } else {
        m_at = std::find_if_not(m_at, m_end, isWordCharacter);
    }
    if (m_at == start) {
        failUnexpected(m_at, Tr::tr("a field name"));
    }
    return {start, m_at};
}

bool TextScanner::skipBracketed()
{
    for (int depth = 0;;) {
        m_at = std::min(m_at + std::strcspn(m_at, "{}<>[]\"'#"), m_end);
        if (m_at == m_end) {
            return false;
        }
        if (isQuote(*m_at)) {
            m_at = endOfString(m_at, m_end);
        } else if (*m_at == '#') {
            skipBlanks();
        } else if (*m_at == '\0') {
            failUnexpected(m_at, Tr::tr("text"));
        } else if (*m_at == '{' || *m_at == '<' || *m_at == '[') {
            if (++depth > limits::nestingDepth) {
                throw TextFault(m_at, limits::tooDeep());
            }
            ++m_at;
        } else if (++m_at; --depth == 0) {
            return true;
        }
    }
}

void TextScanner::skipScalar()
{
    const char* start = m_at;
    const char* end =
        std::find_if_not(m_at, m_end, [](char c) { return isWordCharacter(c) || c == '-' || c == '+' || c == '.'; });
    // Strings that follow one another are one value.
    while (m_at < m_end && isQuote(*m_at)) {
        end = m_at = endOfString(m_at, m_end);
        skipBlanks();
    }
    if (end == start) {
        failUnexpected(start, Tr::tr("a value"));
    }
    m_at = end;
}

void TextScanner::failAtEnd(std::string_view openField) const
{
    throw TextFault(
        m_end,
        Tr::tr("the text ends inside \"%1\". The file may have been cut off.").arg(printable(openField.substr(0, 40))));
}

std::string compactText(std::string_view text)
{
    std::string compact;
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at < end;) {
        if (isBlank(*at) || *at == '#') {
            compact += compact.ends_with(' ') ? "" : " ";
            at = *at == '#' ? std::find(at, end, '\n') : at + 1;
        } else {
            const char* after = isQuote(*at) ? endOfString(at, end) : at + 1;
            compact.append(at, after);
            at = after;
        }
    }
    return compact;
}

std::string_view firstFieldAmong(std::string_view head, std::initializer_list<std::string_view> names)
{
    TextScanner scanner(withoutByteOrderMark(head));
    try {
        while (true) {
            const std::string_view name = scanner.peekName();
            if (const auto* found = std::ranges::find(names, name); found != names.end()) {
                return *found;
            }
            if (!scanner.next()) {
                return {};
            }
        }
    } catch (const TextFault&) {
        return {};
    }
}

} // namespace passlens
