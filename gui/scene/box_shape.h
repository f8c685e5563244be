#pragma once

#include "core/graph/model.h"

#include <QSizeF>
#include <QString>

namespace passlens {

/// Between the text of a box and its sides.
inline constexpr double boxPadding = 10;
inline constexpr double outletLabelHeight = 13;
/// The room for the "+" of a closed fold.
inline constexpr double foldSignWidth = 18;

/// Where the edges of one output leave a box.
struct Outlet {
    int port = 0;
    /// From the middle of the box.
    float offset = 0;
    /// What its label may take up.
    float width = 0;
};

struct BoxShape {
    QSizeF size;
    std::vector<Outlet> outlets;
};

/// A box that fits every version of a node, with an outlet for each of the ascending `ports`.
BoxShape shapeFor(std::span<const Operator* const> versions, std::span<const int> ports);

/// The same for a picture that flows to the right. The outlets are on the right side, with their labels inside the box.
BoxShape sidewaysShapeFor(std::span<const Operator* const> versions, std::span<const int> ports);
/// How far the title of such a box lies above the middle.
double riseOfTitle(std::span<const Outlet> outlets);
QSizeF withRoomForEntries(QSizeF sidewaysBox, int entries);

BoxShape shapeOfFold(const QString& title);

/// The shape and size of an output's tensor, as far as they are known and fit into `width`.
QString outletLabel(const Operator& op, int port, double width);

} // namespace passlens
