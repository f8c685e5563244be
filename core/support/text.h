#pragma once

#include <QString>
#include <QStringList>

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace passlens {

/// Bytes from a user's file as one line of text. Control characters become escapes such as \n and \x00.
QString printable(std::string_view bytes);

std::string_view withoutByteOrderMark(std::string_view text);

/// A size such as "512 B" or "1.5 MiB".
QString formatBytes(std::int64_t bytes);

/// Reads "4GiB", "1.5 GB", "512M" or "1024". K, M, G and T alone are powers of 1024. Throws Error.
std::int64_t parseBytes(const QString& text);

/// The enumerator whose number is the place of `key` among the keys, or else the first.
template <typename Enum, typename Keys>
Enum enumeratorFor(const Keys& keys, std::string_view key)
{
    const auto found = std::ranges::find(keys, key);
    return static_cast<Enum>(found == keys.end() ? 0 : found - keys.begin());
}

/// With a space between each two, except where Chinese punctuation has its own. Empty ones are left out.
QString joinSentences(const QStringList& sentences);

/// "a, b, c and 4 more", for sentences.
QString shortList(const QStringList& items, int most = 4);

} // namespace passlens
