#include "gui/scene/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <cmath>

namespace passlens {

namespace {

QColor groupOnLight(std::string_view name)
{
    constexpr std::array<QRgb, 7> colours{0x0f77b8, 0xc4650a, 0x0b8a72, 0xb5508d, 0x6f58c9, 0x8a7a00, 0x5b6b7c};
    std::size_t code = 0;
    for (const unsigned char character : name) {
        code = (code * 10 + character) % colours.size();
    }
    // A partition's clusters are told apart by kind first: warm for unknown, cool for known.
    if (name.starts_with("unknown") || name.starts_with("known")) {
        const int shade = name.back() % 3;
        return name.starts_with('u') ? std::array{0xc4650a, 0xc8452d, 0xa87800}.at(shade)
                                     : std::array{0x0b8a9a, 0x0f77b8, 0x4a62c9}.at(shade);
    }
    return name == "input" ? colours.back() : colours.at(code);
}

/// The same hue, light enough to stand out on a dark ground.
QColor lifted(QColor colour)
{
    return QColor::fromHslF(colour.hslHueF(), 0.9F * colour.hslSaturationF(), std::max(0.66F, colour.lightnessF()))
        .toRgb();
}

} // namespace

QColor Theme::colourOf(OperatorKind kind) const
{
    return operatorKind.at(static_cast<std::size_t>(kind));
}

QColor Theme::colourOfGroup(std::string_view name) const
{
    return isDark ? lifted(groupOnLight(name)) : groupOnLight(name);
}

QColor Theme::colourOf(Change change) const
{
    switch (change) {
    case Change::Added:
        return added;
    case Change::Removed:
        return removed;
    case Change::Modified:
        return modified;
    default:
        return {};
    }
}

QColor Theme::tint(QColor colour, double opacity) const
{
    const auto mix = [opacity](int under, int over) {
        return static_cast<int>(std::lround(std::lerp(under, over, opacity)));
    };
    return {mix(background.red(), colour.red()), mix(background.green(), colour.green()),
            mix(background.blue(), colour.blue())};
}

const Theme& Theme::light()
{
    static const Theme theme{
        .background = 0xffffff,
        .text = 0x1b2330,
        .mutedText = 0x566173,
        .edge = 0x66738a,
        .placeholder = 0xb9c1ce,
        .hostMemory = 0x7935bd,
        .added = 0x0b8a5b,
        .removed = 0xc13225,
        .modified = 0xb86e00,
        .selection = 0x1e72eb,
        .currentStep = 0xffc933,
        .found = 0xac059a,
        .fold = 0x3d5a8a,
        .operatorKind = {0x2d3c50, 0xa7a3a2, 0x687dda, 0xb25910, 0x1d8672, 0x2b9fd0, 0xb59614, 0x972d77, 0x7935bd,
                         0x7887a4},
        .category = {0x0a6eab, 0xe69f00, 0x009e73, 0xc876a3, 0x56b4e9, 0xd55e00, 0x6b57ca},
        .sizeClass = {0x7a0a4f, 0xd1402c, 0xe69f00, 0x39a39c, 0x8fb4dc},
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .isDark = true,
        .background = 0x171b22,
        .text = 0xe6eaf0,
        .mutedText = 0xa7b1c2,
        .edge = 0x8d9ab1,
        .placeholder = 0x4a5568,
        .hostMemory = 0x9f6dc7,
        .added = 0x3fd0a4,
        .removed = 0xff7d66,
        .modified = 0xf9bc55,
        .selection = 0x3c9cfb,
        .currentStep = 0xbe9100,
        .found = 0xff8ce8,
        .fold = 0x94b1e2,
        .operatorKind = {0xa8b6c8, 0xd1c8c1, 0x69aefb, 0xcb9264, 0x87fbf6, 0x9bdbfd, 0xdac16f, 0xa4587e, 0x9f6dc7,
                         0x788fab},
        .category = {0x2c90c9, 0xf2b129, 0x2fc79c, 0xdc99c3, 0xa2d9f6, 0xf17f38, 0xb09efe},
        .sizeClass = {0xffe066, 0xff9a4d, 0xe0609a, 0x9c80e7, 0x4f79b3},
    };
    return theme;
}

const Theme& Theme::current()
{
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QChar signOf(Change change)
{
    return change == Change::Added      ? u'+'
           : change == Change::Removed  ? u'×'
           : change == Change::Modified ? u'~'
                                        : u'\0';
}

} // namespace passlens
