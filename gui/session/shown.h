#pragma once

#include "core/formats/folder/timeline.h"
#include "core/graph/elements.h"
#include "core/passes/registry.h"
#include "core/passes/swap/swap_list.h"
#include "core/trace/breakpoint.h"
#include "gui/scene/scene.h"
#include "gui/session/comparison.h"

namespace passlens {

struct Continuation;

struct Folder {
    QString path;
    std::vector<DumpFile> files;
    std::vector<Timeline> timelines;
};

/// What is made in the background and replaced together, so that its parts always fit.
struct Shown {
    std::shared_ptr<const Document> document;
    std::shared_ptr<const SwapListCodec> swapList;
    Pipeline pipeline;
    std::shared_ptr<const Comparison> comparison;
    std::shared_ptr<Cursor> cursor;
    ClosedCycle cycle;
    ScenePtr scene;
    /// These two say how the document came to be shown. Both are null for a file opened by itself.
    std::shared_ptr<const Folder> folder;
    std::shared_ptr<const Continuation> continuation;

    /// Makes the cursor, at `position` of the run.
    void run(int position, const JobControl& control);

    /// As the shown file has it, before any pass. For a node that is shown as removed, as the earlier file has it.
    const Model& fileModelOf(NodeId node) const
    {
        return showsOverlay() && node < document->model.nodeLimit() ? document->model : cursor->trace().start;
    }

    /// The pipeline is then GE's, and its result is compared with the next stage.
    bool isReplay() const { return comparison && !comparison->overlay; }
    bool comparesFiles() const { return comparison && comparison->overlay; }
    /// Without passes to step through, a comparison takes their place on the canvas.
    bool showsOverlay() const
    {
        return comparesFiles() && pipeline.passes.empty() && !pipeline.overrides.contains("input_shape");
    }
};

} // namespace passlens
