#pragma once

#include "core/trace/cursor.h"
#include "gui/scene/operator_kind.h"

#include <QColor>

#include <array>

namespace passlens {

/// The colours of the picture, by role. A test checks that colour-blind users can tell those of each set apart.
struct Theme {
    bool isDark = false;
    QColor background;
    QColor text;
    QColor mutedText;
    QColor edge;
    /// The outline of a place that is kept for a node.
    QColor placeholder;
    QColor hostMemory;
    QColor added;
    QColor removed;
    QColor modified;
    QColor selection;
    QColor currentStep;
    QColor found;
    QColor fold;

    static constexpr int categories = 7;
    static constexpr int sizeClasses = 5;
    /// In the order of OperatorKind.
    std::array<QColor, static_cast<std::size_t>(OperatorKind::Other) + 1> operatorKind;
    /// For classes that have no order.
    std::array<QColor, categories> category;
    /// From the largest down.
    std::array<QColor, sizeClasses> sizeClass;

    QColor colourOf(OperatorKind kind) const;
    /// Groups whose names end in consecutive numbers get different colours.
    QColor colourOfGroup(std::string_view name) const;
    /// Invalid for something that has not changed.
    QColor colourOf(Change change) const;
    /// `colour` as it looks with that opacity on the background.
    QColor tint(QColor colour, double opacity) const;

    static const Theme& light();
    static const Theme& dark();
    /// By the lightness of the application's palette. Exports are always light.
    static const Theme& current();
};

/// What marks a change where its colour alone would not. Null if there is none.
QChar signOf(Change change);

} // namespace passlens
