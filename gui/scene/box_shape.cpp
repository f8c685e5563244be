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

} // namespace

BoxShape shapeFor(std::span<const Operator* const> versions, std::span<const int> ports)
{
    double text = 0;
    for (const Operator* op : versions) {
        text = std::max({text, widthOf(titleOf(*op), Font::Title), widthOf(printable(op->name), Font::Name)});
    }

    BoxShape shape;
    const double share =
        std::min(widestText, widestOutlets / static_cast<double>(std::max<std::size_t>(1, ports.size())));
    double outlets = 0;
    for (const int port : ports) {
        double label = 0;
        for (const Operator* op : versions) {
            label = std::max(label, widthOf(outletLabel(*op, port, share - outletGap), Font::Label));
        }
        const double pitch = std::min(share, std::ceil(label) + outletGap);
        shape.outlets.push_back({port, static_cast<float>(outlets + pitch / 2), static_cast<float>(std::ceil(label))});
        outlets += pitch;
    }
    for (Outlet& outlet : shape.outlets) {
        outlet.offset -= static_cast<float>(outlets / 2);
    }
    const double width =
        std::max({narrowestBox, std::min(text, widestText) + 2 * boxPadding, outlets + 2 * cornerRoom});
    shape.size = {std::ceil(width / widthStep) * widthStep, boxHeight};
    return shape;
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
