#include "gui/scene/text_metrics.h"

namespace passlens {
namespace {

constexpr QChar ellipsis = u'…';

double emsOf(QChar character, Font font)
{
    const char16_t code = character.unicode();
    if (code >= 0x1100 && (code < 0x2000 || code >= 0x2300)) {
        return character.isSurrogate() ? 0.65 : 1.05; // Chinese and other square scripts
    }
    if (font != Font::Title) {
        return 0.603;
    }
    if (code >= 0x80 || std::u16string_view(u"mwMW@%&#").contains(code)) {
        return 1.06;
    }
    if (std::u16string_view(u"fijlrtI .,:_").contains(code)) {
        return 0.47;
    }
    return character.isUpper() ? 0.8 : 0.7;
}

} // namespace

int pixelSizeOf(Font font)
{
    return font == Font::Title ? 12 : font == Font::Name ? 10 : 9;
}

double widthOf(QStringView text, Font font)
{
    double ems = 0;
    for (const QChar character : text) {
        ems += emsOf(character, font);
    }
    return ems * pixelSizeOf(font);
}

QString elided(const QString& text, Font font, double width, Qt::TextElideMode side)
{
    if (widthOf(text, font) <= width) {
        return text;
    }
    const bool keepsEnd = side == Qt::ElideLeft;
    const auto characterAt = [&](qsizetype index) { return text[keepsEnd ? text.size() - 1 - index : index]; };
    double room = width / pixelSizeOf(font) - emsOf(ellipsis, font);
    qsizetype kept = 0;
    while ((room -= emsOf(characterAt(kept), font)) > 0) {
        ++kept;
    }
    if (kept > 0 && (keepsEnd ? characterAt(kept).isHighSurrogate() : characterAt(kept).isLowSurrogate())) {
        --kept;
    }
    return keepsEnd ? ellipsis + text.right(kept) : text.left(kept) + ellipsis;
}

} // namespace passlens
