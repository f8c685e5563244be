#pragma once

#include "core/graph/elements.h"
#include "core/trace/cursor.h"
#include "core/trace/origin.h"

namespace passlens {

/// A line of the inspector's tree. All text is plain.
struct InspectorRow {
    QString name;
    QString value;
    /// Makes the rows below it, when they are first shown. Null for a leaf.
    std::function<std::vector<InspectorRow>()> children;
    bool startsOpen = false;
    /// The node that activating the row goes to.
    NodeId link = none;
    Change change = Change::Unchanged;
    /// What "Which step made this?" asks about.
    std::optional<Subject> subject;
};

struct InspectorPage {
    QString title;
    QString subtitle;
    std::vector<InspectorRow> rows;
};

/// Describes the selection, or `graph` if nothing is selected. The page is valid until the cursor moves.
InspectorPage inspect(const Cursor& cursor, const Elements& selection, GraphId graph);

} // namespace passlens
