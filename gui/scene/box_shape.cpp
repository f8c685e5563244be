#include "gui/scene/box_shape.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "gui/scene/text_metrics.h"

#include <cmath>

namespace passlens {
namespace {

constexpr double boxHeight = 38;
constexpr double narrowestBox = 80;
constexpr double widestText = 220;
constexpr double widestOutlets = 520;
constexpr double outletGap = 8;
/// Control edges leave at the corners, clear of the labels.
constexpr double cornerRoom = 12;
/// Names that differ by a digit or two then mostly give equal boxes, and so equal pieces of layout.
constexpr double widthStep = 20;
constexpr std::size_t mostSidewaysLabels = 6;
constexpr double tallestSidewaysBox = 300;

double steppedWidth(double width)
{
    return std::ceil(std::max(width, narrowestBox) / widthStep) * widthStep;
}

double widthOfText(std::span<const Operator* const> versions)
{
    double text = 0;
    for (const Operator* op : versions) {
        text = std::max({text, widthOf(titleOf(*op), Font::Title), widthOf(printable(op->name), Font::Name)});
    }
    return std::min(text, widestText);
}

double widthOfLabel(std::span<const Operator* const> versions, int port, double room)
{
    double label = 0;
    for (const Operator* op : versions) {
        label = std::max(label, widthOf(outletLabel(*op, port, room), Font::Label));
    }
    return label;
}

} // namespace

BoxShape shapeFor(std::span<const Operator* const> versions, std::span<const int> ports)
{
    BoxShape shape;
    const double share =
        std::min(widestText, widestOutlets / static_cast<double>(std::max<std::size_t>(1, ports.size())));
    double outlets = 0;
    for (const int port : ports) {
        const double label = widthOfLabel(versions, port, share - outletGap);
        const double pitch = std::min(share, std::ceil(label) + outletGap);
        shape.outlets.push_back({port, static_cast<float>(outlets + pitch / 2), static_cast<float>(std::ceil(label))});
        outlets += pitch;
    }
    for (Outlet& outlet : shape.outlets) {
        outlet.offset -= static_cast<float>(outlets / 2);
    }
    shape.size = {steppedWidth(std::max(widthOfText(versions) + 2 * boxPadding, outlets + 2 * cornerRoom)), boxHeight};
    return shape;
}

BoxShape sidewaysShapeFor(std::span<const Operator* const> versions, std::span<const int> ports)
{
    BoxShape shape;
    double text = widthOfText(versions);
    for (const int port : ports) {
        const double label =
            ports.size() <= mostSidewaysLabels ? std::ceil(widthOfLabel(versions, port, widestText)) : 0;
        shape.outlets.push_back({port, 0, static_cast<float>(label)});
        text = std::max(text, label);
    }
    const auto count = static_cast<double>(ports.size());
    const double rise = riseOfTitle(shape.outlets);
    const double pitch = rise > 0 ? outletLabelHeight : std::min(outletGap, (tallestSidewaysBox - boxHeight) / count);
    for (std::size_t index = 0; ports.size() > 1 && index < ports.size(); ++index) {
        shape.outlets[index].offset = static_cast<float>((rise > 0 ? boxHeight / 2 - 3 : 0) +
                                                         pitch * (static_cast<double>(index) - (count - 1) / 2));
    }
    shape.size = {steppedWidth(text + 2 * boxPadding),
                  boxHeight + (rise > 0 || count > 1 ? std::ceil(pitch * count) : 0)};
    return shape;
}

double riseOfTitle(std::span<const Outlet> outlets)
{
    const bool hasLabels = std::ranges::any_of(outlets, [](const Outlet& outlet) { return outlet.width > 0; });
    return hasLabels ? outletLabelHeight * static_cast<double>(outlets.size()) / 2 : 0;
}

QSizeF withRoomForEntries(QSizeF sidewaysBox, int entries)
{
    return sidewaysBox.expandedTo({0, std::min(tallestSidewaysBox, entries < 2 ? 0 : 36.0 + 13 * entries)});
}

BoxShape shapeOfFold(const QString& title)
{
    constexpr double widestTitle = 380;
    constexpr double widthOfCount = 90;
    const double text = std::clamp(widthOf(title, Font::Title), widthOfCount, widestTitle);
    return {{steppedWidth(text + foldSignWidth + 2 * boxPadding), boxHeight + 8}};
}

QString outletLabel(const Operator& op, int port, double width)
{
    const QString number = op.outputs.size() > 1 ? QString::number(port) : QString();
    QStringList choices{number};
    const TensorDescPtr& desc = op.output(port).desc;
    if (desc && desc->shape && !desc->shape->empty()) {
        const QString prefix = number.isEmpty() ? number : number + ": ";
        const QString shape =
            prefix + describeShape(*desc) + (desc->label.empty() ? QString() : " · " + printable(desc->label));
        const QString size = describeSize(*desc);
        choices = size.isEmpty() ? QStringList{shape, number}
                                 : QStringList{shape + " · " + size, shape, prefix + size, number};
    } else if (desc && !desc->label.empty()) {
        return elided(printable(desc->label), Font::Label, width, Qt::ElideRight);
    }
    const auto fitting =
        std::ranges::find_if(choices, [&](const QString& label) { return widthOf(label, Font::Label) <= width; });
    return fitting == choices.end() ? QString() : *fitting;
}

} // namespace passlens
