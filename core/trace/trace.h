#pragma once

#include "core/graph/finding.h"
#include "core/trace/edit.h"

#include <algorithm>

namespace passlens {

/// One application of a rule. A decision that edits nothing is a step too.
struct Step {
    std::string rule;
    QString text;
    /// The nodes that the sentence is about, the main one first.
    std::vector<NodeId> nodes;
    int item = 0;
    int firstEdit = 0;
    int editCount = 0;
};

/// The steps that deal with one thing, such as one tensor.
struct Item {
    QString title;
    int pass = 0;
    int firstStep = 0;
    int stepCount = 0;
};

struct PassRun {
    std::string name;
    int firstItem = 0;
    int itemCount = 0;
    int firstStep = 0;
};

/// The record of a run: passes hold items, items hold steps, and steps hold edits.
struct Trace {
    /// The graph before the first step. Whatever the run adds is already in its tables, as absent.
    Model start;
    std::vector<PassRun> passes;
    std::vector<Item> items;
    std::vector<Step> steps;
    std::vector<Edit> edits;
    std::vector<Finding> findings;
    /// What the passes report beside their edits, such as "acyclic".
    Attributes result;
    /// The rule at which a pass refused to go on. That is then the last step.
    std::string errorRule;

    int stepCount() const { return static_cast<int>(steps.size()); }
    std::span<const Edit> editsOf(const Step& step) const
    {
        return std::span(edits).subspan(step.firstEdit, step.editCount);
    }
    const PassRun& passOf(const Step& step) const { return passes[items[step.item].pass]; }

    /// Of the steps from `first` up to, but not including, `end`.
    std::span<const Finding> findingsOf(int first, int end) const
    {
        return {std::ranges::lower_bound(findings, first, {}, &Finding::step),
                std::ranges::lower_bound(findings, end, {}, &Finding::step)};
    }

    /// No pass failed, and none left a graph that the compiler would reject.
    bool succeeded() const
    {
        return errorRule.empty() && std::ranges::none_of(findings, [](const Finding& finding) {
                   return finding.severity == Finding::Severity::Error;
               });
    }
};

} // namespace passlens
