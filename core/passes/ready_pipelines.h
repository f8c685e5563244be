#pragma once

#include "core/passes/registry.h"

namespace passlens {

/// The passes do not all act on one kind of graph. These are the sequences that make sense.
struct ReadyPipeline {
    enum class Purpose { Swap, Batching, Partitioning, Launch, CopyOut, StrippedCopyOut };

    Purpose purpose;
    QString title;
    QString summary;
    std::vector<std::string> passes;
    /// Why it does not apply to the model. Empty if it does.
    QString obstacle;
};

std::vector<ReadyPipeline> readyPipelines(const Model& model);
std::vector<std::string> passesFor(ReadyPipeline::Purpose purpose, const Model& model);

} // namespace passlens
