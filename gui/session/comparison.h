#pragma once

#include "core/analysis/diff/change_groups.h"
#include "core/analysis/diff/overlay.h"

namespace passlens {

/// A difference, ready to be shown. Its second document has the ids of what is on the canvas.
struct Comparison {
    enum class Of { Documents, Replay };

    Comparison(Diff difference, Of subject, const QString& title = {})
        : diff(std::move(difference)), baseTitle(title.isEmpty() ? diff.before->title() : title),
          groups(groupChanges(diff)), overlay(subject == Of::Documents ? std::optional(Overlay(diff)) : std::nullopt)
    {
    }

    Diff diff;
    QString baseTitle;
    std::vector<ChangeGroup> groups;
    /// Nothing for a replay, whose own run is on the canvas.
    std::optional<Overlay> overlay;
};

} // namespace passlens
