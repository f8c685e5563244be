#include "core/support/text.h"

#include "core/support/error.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace passlens {
namespace {

// Besides control characters: what breaks a line, reorders the text around it, or is not allowed in XML.
bool needsEscape(QChar character)
{
    const char16_t code = character.unicode();
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code >= 0xfffe;
}

QString escaped(QChar character)
{
    switch (const unsigned code = character.unicode()) {
    case '\n':
        return QStringLiteral("\\n");
    case '\r':
        return QStringLiteral("\\r");
    case '\t':
        return QStringLiteral("\\t");
    default:
        return QString::asprintf(code < 0x100 ? "\\x%02x" : "\\u%04x", code);
    }
}

} // namespace

QString printable(std::string_view bytes)
{
    QString text = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (std::ranges::none_of(text, needsEscape)) {
        return text;
    }
    QString result;
    for (const QChar character : std::as_const(text)) {
        result += needsEscape(character) ? escaped(character) : QString(character);
    }
    return result;
}

std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

QString formatBytes(std::int64_t bytes)
{
    static constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= 1024; ++unit) {
        amount /= 1024;
    }
    return QString::number(amount, 'g', amount < 999.5 ? 3 : 4) + u' ' + QLatin1String(units.at(unit));
}

std::int64_t parseBytes(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(R"(^\s*(\d+\.?\d*|\.\d+)\s*(?:([KMGT])(IB|I|B)?|B)?\s*$)"));
    const QRegularExpressionMatch match = form.match(text.toUpper());
    const auto power = match.captured(2).isEmpty() ? 0 : QStringLiteral("KMGT").indexOf(match.captured(2)) + 1;
    const double bytes = match.captured(1).toDouble() * std::pow(match.captured(3) == u"B" ? 1000 : 1024, power);
    if (!match.hasMatch() || bytes > 1e18) {
        throw Error(Tr::tr("\"%1\" is not a size such as 4GiB, 500 MB or 1024.").arg(printable(text.toStdString())));
    }
    return std::llround(bytes);
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        text += text.isEmpty() || sentence.isEmpty() || text.endsWith(u'。') ? sentence : u' ' + sentence;
    }
    return text;
}

QString shortList(const QStringList& items, int most)
{
    const QString shown = items.mid(0, most).join(Tr::tr(", "));
    return items.size() <= most ? shown : Tr::tr("%1 and %2 more").arg(shown, QString::number(items.size() - most));
}

} // namespace passlens
