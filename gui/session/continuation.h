#pragma once

#include "core/workspace/workspace.h"
#include "gui/session/shown.h"

namespace passlens {

/// How a document follows on the one shown before it.
struct Continuation {
    /// For each node that was shown, the node that stands for it now, or `none`.
    std::vector<NodeId> successors;
    /// The same, but a node that has gone into another stands for itself while it is shown as removed.
    std::vector<NodeId> inPlace;
    Elements selection;
    /// From the old name to the new one.
    std::map<NodeName, NodeName> renamed;
    /// What the pipeline became. Until the user edits that, going back to one of `pipelinesLeft` brings back its picks.
    Pipeline pipeline;
    /// By path: of the stage where the picks were made, and of each after which one was lost.
    std::map<QString, Pipeline> pipelinesLeft;
    /// What has become of the selection and of the picks, where the user needs to know.
    QStringList notices;
};

/// Carries the selection, the picks and the scope from `from` over to `next`.
void continueFrom(const Shown& from, const Elements& selection, Scope& scope, Shown& next);

} // namespace passlens
