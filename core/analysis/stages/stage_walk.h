#pragma once

#include "core/analysis/diff/diff.h"
#include "core/formats/folder/timeline.h"
#include "core/trace/edit.h"

namespace passlens {

/// One stage, with what it changed.
struct StageVisit {
    int index = 0;
    /// Set if the stage cannot be read, and the rest is then empty. Set beside a document if that cannot be compared.
    QString error;
    int nodes = 0;
    /// From the readable stage before it. Null if there is none, or if the two files are the same to the byte.
    const Diff* diff = nullptr;
    bool isFirst = false;
    /// For a stage that repeats the one before, that one's document.
    std::shared_ptr<const Document> document;
};

/// Visits the stages from `first` up to, but not including, `end`, or down to it if that is lower. It stops when
/// `visit` returns false, and never holds more than two stages. Throws Cancelled.
void walkStages(const Timeline& timeline, int first, int end, const QStringList& hidden, const JobControl& control,
                const std::function<bool(const StageVisit&)>& visit);

struct StageSummary {
    QString error;
    int nodes = 0;
    bool hasChanges = false;
    int added = 0;
    int removed = 0;
    int changed = 0;
    int edges = 0;
    /// Its file is the same to the byte as that of the readable stage before it.
    bool repeats = false;
};

/// Such as "+2 ~1". If no node has changed, it says what has. Empty for a stage without a change.
QString countsOf(const StageSummary& summary);

/// Of the stages from `first` on, using all cores. `report` is called from any thread.
void summariseStages(const Timeline& timeline, int first, const QStringList& hidden, const JobControl& control,
                     const std::function<void(int, StageSummary)>& report);

} // namespace passlens
