#include "gui/scene/theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <cmath>

namespace passlens {

namespace {

QColor onLight(OperatorKind kind)
{
    switch (kind) {
    case OperatorKind::Boundary:
        return 0x334155;
    case OperatorKind::Weight:
        return 0xa8a29e;
    case OperatorKind::Matrix:
        return 0x2f6fd0;
    case OperatorKind::Activation:
        return 0xd9772b;
    case OperatorKind::Normalisation:
        return 0x14958c;
    case OperatorKind::Reduction:
        return 0x2b9fd0;
    case OperatorKind::Shape:
        return 0xb39524;
    case OperatorKind::ControlFlow:
        return 0xc2508f;
    case OperatorKind::Copy:
        return Theme::light().hostMemory;
    case OperatorKind::Other:
        break;
    }
    return 0x7387a6;
}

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
    return isDark ? lifted(onLight(kind)) : onLight(kind);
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
        .hostMemory = 0x8347d1,
        .added = 0x0b8a5b,
        .removed = 0xd1402c,
        .modified = 0xb86e00,
        .selection = 0x1a73e8,
        .currentStep = 0xffc933,
        .found = 0xc2189b,
        .fold = 0x3d5a8a,
        .category = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x6f58c9},
        .sizeClass = {0x7a0a4f, 0xd1402c, 0xe69f00, 0x3fa7a0, 0x8fb4dc},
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
        .hostMemory = 0xb78cf5,
        .added = 0x3fd0a4,
        .removed = 0xff7d66,
        .modified = 0xf0b34c,
        .selection = 0x62a6ff,
        .currentStep = 0xc99a12,
        .found = 0xf078d2,
        .fold = 0x94b1e2,
        .category = {0x4aa3e0, 0xf0b030, 0x2fc79c, 0xe39bc4, 0xa8dcf7, 0xf5823a, 0xa592f0},
        .sizeClass = {0xffe066, 0xff9a4d, 0xe0609a, 0x9a7be0, 0x4f78b0},
    };
    return theme;
}

const Theme& Theme::current()
{
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

} // namespace passlens
