#pragma once

#include "core/graph/model.h"

#include <QString>

namespace passlens {

/// A fold while its tree is being made. Its items are in the order of execution.
struct FoldDraft {
    struct Item {
        NodeId node = none;
        std::unique_ptr<FoldDraft> fold;
    };

    /// The same in every language, and unique among its siblings.
    std::string key;
    QString title;
    std::vector<Item> items;
    bool isRun = false;
    /// The scopes around it that hold nothing else.
    QString prefix;
    /// The titles of the first and the last fold in a run.
    std::pair<QString, QString> ends;

    NodeId firstNode() const { return items.front().fold ? items.front().fold->firstNode() : items.front().node; }
};

struct Gathering {
    /// How many like folds in a row it takes to make a run.
    int shortestRun = 3;
    /// A fold with more items than this is searched for repeated structure. One that still has more than the
    /// default is then cut into parts.
    int mostItems = 300;
};

/// Gives `fold` and all within it few enough items to read, by putting them into further folds.
void gatherItems(FoldDraft& fold, const Model& model, const Gathering& gathering);

} // namespace passlens
