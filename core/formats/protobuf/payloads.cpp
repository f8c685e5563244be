#include "core/formats/protobuf/payloads.h"

#include <QRandomGenerator>

#include <charconv>

namespace passlens {
namespace {

constexpr std::int64_t longestLoadedText = 4 << 20;

void appendInOctal(std::string& text, std::string_view bytes)
{
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        text += {'\\', static_cast<char>('0' + byte / 64), static_cast<char>('0' + byte / 8 % 8),
                 static_cast<char>('0' + byte % 8)};
    }
}

} // namespace

Payloads::Payloads() : m_prefix('@' + std::to_string(QRandomGenerator::system()->generate64()) + '-') {}

std::string Payloads::add(Blob bytes, std::int64_t storedLength)
{
    m_payloads.push_back({std::move(bytes), storedLength});
    return m_prefix + std::to_string(m_payloads.size() - 1) + '@';
}

const Payloads::Payload* Payloads::takeMarker(std::string_view& text) const
{
    if (!text.starts_with(m_prefix)) {
        return nullptr;
    }
    std::size_t index = 0;
    text = {std::from_chars(text.begin() + m_prefix.size(), text.end(), index).ptr + 1, text.end()};
    return &m_payloads.at(index);
}

Blob Payloads::blobOf(const std::string& field) const
{
    std::string_view rest = field;
    const Payload* payload = takeMarker(rest);
    if (!payload) {
        return Blob(field);
    }
    // In text, more strings can follow the first and continue it.
    return rest.empty() ? payload->bytes : Blob(payload->bytes.read().append(rest));
}

Value Payloads::textOf(const std::string& field) const
{
    std::string_view rest = field;
    const Payload* payload = takeMarker(rest);
    if (!payload) {
        return {field};
    }
    return payload->storedLength > longestLoadedText ? Value{LongText{blobOf(field)}} : Value{blobOf(field).read()};
}

std::string Payloads::restoreIn(std::string_view text) const
{
    std::string restored;
    for (std::size_t at = text.find(m_prefix); at != std::string_view::npos; at = text.find(m_prefix)) {
        restored += text.substr(0, at);
        text.remove_prefix(at);
        appendInOctal(restored, takeMarker(text)->bytes.read());
    }
    return restored.append(text);
}

} // namespace passlens
