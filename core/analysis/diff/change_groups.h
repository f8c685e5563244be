#pragma once

#include "core/analysis/diff/diff.h"

namespace passlens {

/// Like changes, such as "53 Conv2D: output format NCHW → NC1HWC0".
struct ChangeGroup {
    enum class Kind {
        Fused,
        Folded,
        Split,
        Added,
        Removed,
        Retyped,
        Renamed,
        Moved,
        Property,
        Graph,
        EdgeAdded,
        EdgeRemoved
    };

    struct Entry {
        QString subject;
        QString detail;
        /// A node of the second document, or for a removed one of the first. For edges, an index into the difference's
        /// list.
        std::int32_t id = none;
    };

    Kind kind = Kind::Added;
    QString title;
    /// The attribute, for a group of properties.
    std::string key;
    std::vector<Entry> entries;
};

std::vector<ChangeGroup> groupChanges(const Diff& diff);

/// One sentence with the counts.
QString summarise(const Diff& diff);
/// "output 0 format"
QString nameOf(const PropertyChange& change, bool withPort = true);
/// "NCHW → NC1HWC0"
QString describeValues(const PropertyChange& change);

} // namespace passlens
