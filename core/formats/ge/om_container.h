#pragma once

#include "core/support/input_file.h"

#include <string_view>
#include <vector>

namespace passlens {

inline constexpr std::string_view omMagic = "IMOD";

/// A range of the file.
struct OmPartition {
    std::int64_t offset = 0;
    std::int64_t size = 0;
};

struct OmModel {
    /// A binary ModelDef.
    OmPartition definition;
    OmPartition weights;
};

struct OmContents {
    std::vector<OmModel> models;
    int flowSubModels = 0;
};

/// Finds the models in an .om file, and in those that a bundle holds. Throws Error.
OmContents readOmContainer(const InputFile& file);

} // namespace passlens
