#pragma once

#include "core/graph/finding.h"
#include "core/support/option_error.h"
#include "core/trace/edit.h"

#include <QStringList>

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

/// A row of a pass's working state. It holds from step `first` up to, but not including, step `end`.
struct Note {
    QString table;
    QString key;
    QString value;
    NodeId node = none;
    int first = 0;
    int end = std::numeric_limits<int>::max();
};

/// Straight-line code in program order, with what a pass made of each operation.
struct Listing {
    struct Row {
        NodeId node = none;
        /// The step that deals with the row.
        int step = 0;
        QStringList cells;
        enum { Plain, Added, Dropped } change = Plain;
    };

    GraphId graph = none;
    QStringList columns;
    std::vector<Row> rows;
};

/// A pass that replaces the whole graph would leave a picture of two graphs, with everything in it marked as changed.
/// It therefore begins a new epoch, which is laid out by itself and whose changes are marked against its own start.
struct Epoch {
    int firstPosition = 0;
    Model start;
};

/// The record of a run: passes hold items, items hold steps, and steps hold edits.
struct Trace {
    /// The graph before the first step. Whatever the run adds is already in its tables, as absent.
    Model start;
    /// Those after the first.
    std::vector<Epoch> laterEpochs;
    std::vector<PassRun> passes;
    std::vector<Item> items;
    std::vector<Step> steps;
    std::vector<Edit> edits;
    std::vector<Finding> findings;
    std::vector<Note> notes;
    std::vector<Listing> listings;
    /// What the passes report beside their edits, such as "acyclic".
    Attributes result;
    /// The rule at which a pass refused to go on. That is then the last step.
    std::string errorRule;
    /// Set if it refused because of an option.
    std::optional<OptionError> optionError;

    int stepCount() const { return static_cast<int>(steps.size()); }
    std::span<const Edit> editsOf(const Step& step) const
    {
        return std::span(edits).subspan(step.firstEdit, step.editCount);
    }
    const PassRun& passOf(const Step& step) const { return passes[items[step.item].pass]; }

    int epochAt(int position) const
    {
        return static_cast<int>(std::ranges::upper_bound(laterEpochs, position, {}, &Epoch::firstPosition) -
                                laterEpochs.begin());
    }

    const Model& startOf(int epoch) const { return epoch == 0 ? start : laterEpochs[epoch - 1].start; }

    /// The steps that lead from one position of the epoch to another.
    std::span<const Step> stepsOf(int epoch) const
    {
        const int first = epoch == 0 ? 0 : laterEpochs[epoch - 1].firstPosition;
        const int end = epoch == std::ssize(laterEpochs) ? stepCount() : laterEpochs[epoch].firstPosition - 1;
        return std::span(steps).subspan(first, std::max(0, end - first));
    }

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
