#include "gui/scene/theme.h"
#include "tests/support/test_main.h"

#include <QColorSpace>
#include <QColorTransform>
#include <QTest>
#include <QVector3D>

#include <algorithm>
#include <cmath>

using namespace passlens;

namespace {

using Matrix = std::array<QVector3D, 3>;

/// In linear RGB: normal vision, then protanopia, deuteranopia and tritanopia by Machado, Oliveira and Fernandes
/// (2009).
constexpr std::array visions{Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
                             Matrix{{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
                             Matrix{{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
                             Matrix{{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}};

/// As shares of the white point.
// NOLINTNEXTLINE(modernize-use-std-numbers): the first is close to log10(e) by chance
constexpr Matrix toXyz{{{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}}};

QVector3D transformed(const Matrix& matrix, QVector3D colour)
{
    const auto row = [&](int index) { return std::clamp(QVector3D::dotProduct(matrix.at(index), colour), 0.0F, 1.0F); };
    return {row(0), row(1), row(2)};
}

/// In CIELAB.
QVector3D asSeen(const QColor& colour, const Matrix& vision)
{
    const QColor linear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
    const QVector3D xyz = transformed(toXyz, transformed(vision, {linear.redF(), linear.greenF(), linear.blueF()}));
    const auto f = [&](int axis) { return xyz[axis] > 0.008856F ? std::cbrt(xyz[axis]) : 7.787F * xyz[axis] + 0.138F; };
    return {116 * f(1) - 16, 500 * (f(0) - f(1)), 200 * (f(1) - f(2))};
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void keepsColoursApartForColourBlindUsers_data()
    {
        using Colours = QList<QColor>;
        QTest::addColumn<Colours>("colours");
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            const char* name = theme.isDark ? "dark" : "light";
            const auto listOf = [](const auto& colours) { return Colours(colours.begin(), colours.end()); };
            QTest::addRow("%s marks", name)
                << Colours{theme.edge,     theme.hostMemory, theme.added,       theme.removed,
                           theme.modified, theme.selection,  theme.currentStep, theme.found};
            QTest::addRow("%s kinds", name) << listOf(theme.operatorKind);
            QTest::addRow("%s categories", name) << listOf(theme.category) + Colours{theme.placeholder, theme.text};
            QTest::addRow("%s sizes", name) << listOf(theme.sizeClass) + Colours{theme.placeholder};
        }
    }

    void keepsColoursApartForColourBlindUsers()
    {
        constexpr float leastDistance = 14; // about 2 is just noticeable
        QFETCH(QList<QColor>, colours);
        for (const Matrix& vision : visions) {
            for (qsizetype index = 0; index < colours.size(); ++index) {
                for (const QColor& other : colours.first(index)) {
                    QVERIFY2(asSeen(colours[index], vision).distanceToPoint(asSeen(other, vision)) >= leastDistance,
                             qPrintable(colours[index].name() + " and " + other.name()));
                }
            }
        }
    }
};

PASSLENS_TEST(ThemeTest)

#include "theme_test.moc"
