#pragma once

#include "core/analysis/node_query.h"
#include "core/analysis/stages/stage_walk.h"
#include "core/trace/breakpoint.h"

namespace passlens {

/// Searching in time. All of these throw Cancelled.

struct HistoryEvent {
    int stage = 0;
    /// born, changed, renamed, fused, split or removed
    std::string kind;
    QString text;
    /// In that stage's document. `none` if it is gone.
    NodeId node = none;
};

/// The life of a node of that stage, in the order of the stages. It follows the node through renames and fusions.
/// Throws Error if two stages on the way cannot be compared.
std::vector<HistoryEvent> historyOf(const Timeline& timeline, int stage, NodeId node, const QStringList& hidden,
                                    const JobControl& control = {});

struct StageHit {
    int stage = none;
    std::vector<NodeId> nodes;
};

StageHit firstStageWhere(const Timeline& timeline, const std::function<bool(const Operator&)>& holds,
                         const JobControl& control = {});

/// The nearest stage after or before `stage` whose changes meet a breakpoint, or `none`. A rule is a stage's name.
int nextStageStop(const Timeline& timeline, int stage, Direction direction, std::span<const Breakpoint> breakpoints,
                  const QStringList& hidden, const JobControl& control = {});

} // namespace passlens
