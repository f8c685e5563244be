#pragma once

#include "core/passes/input_shape.h"
#include "core/passes/options.h"

namespace passlens {

/// The values are those of the attribute mbatch_dynamic_type.
enum class GearKind { BatchSize = 1, ImageSize = 2, Dimensions = 3 };

inline constexpr std::array gearKinds{GearKind::BatchSize, GearKind::ImageSize, GearKind::Dimensions};

const char* optionFor(GearKind kind);

/// The shapes that a model is compiled for.
struct Gears {
    GearKind kind = GearKind::BatchSize;
    /// With -1 for each dimension that varies.
    InputShapeList inputs;
    std::vector<std::vector<std::int64_t>> values;

    /// Of the inputs, in that gear.
    InputShapes shapesIn(std::size_t gear) const;
    /// The first of those whose values have the largest product.
    std::size_t largest() const;
};

/// C1. Nothing if no option lists gears. Throws OptionError.
std::optional<Gears> readGears(const Model& model, const Options& options);
/// C2, as far as it concerns the gears. Throws OptionError.
void checkGears(const Gears& gears);

/// The branches that MultiBatchClonePass has made.
std::vector<GraphId> gearBranches(const Model& model);

/// The kind of gears that fits the dimensions marked with -1.
GearKind gearKindFor(const InputShapeList& inputs);
/// The flags that make atc compile for these options, quoted for a shell.
QString atcFlags(const Options& options);

} // namespace passlens
