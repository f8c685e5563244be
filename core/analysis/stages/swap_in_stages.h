#pragma once

#include "core/analysis/diff/diff.h"
#include "core/formats/folder/timeline.h"
#include "core/passes/registry.h"

namespace passlens {

/// SwapSpacePass, replayed on GE's own input.
struct SwapReplay {
    /// With the list that the two dumps show.
    Pipeline pipeline;
    /// From GE's result to ours.
    Diff difference;
};

/// The index of an AfterSwapSpace stage that follows a BeforeSwapSpace stage, or `none`.
int findSwapStage(const Timeline& timeline);
SwapReplay replaySwap(const std::shared_ptr<const Document>& before, const std::shared_ptr<const Document>& after,
                      const JobControl& control = {});

/// The last stage that has the names which GE will look up, or `none`.
int findStageForSwapList(const Timeline& timeline);

struct CarriedPicks {
    std::string list;
    /// A sentence for each pick that has no counterpart.
    QStringList lost;
};

/// The swap list of one model, in the names of another.
CarriedPicks carrySwapList(const std::string& list, const Model& before, const Model& after, const Matching& matching);

} // namespace passlens
