#pragma once

#include "gui/scene/strip_index.h"
#include "gui/scene/visible_graph.h"

namespace passlens {

/// The tab that names an open fold, and closes it.
struct Caption {
    FoldId fold = none;
    QString text;
    QRectF rect;
};

/// The geometry of a picture. It serves every step of a run, and never changes, so threads can share it.
class Scene {
public:
    /// The layout flows down, even if the picture is to be sideways.
    Scene(std::shared_ptr<const VisibleGraph> visible, Layout layout);

    const VisibleGraph& visible() const { return *m_visible; }
    const Layout& layout() const { return m_layout; }
    /// With a margin.
    QRectF bounds() const;

    /// That of its fold if that is closed. Null for a node outside the scope.
    QRectF rectOf(NodeId node) const;
    QRectF rectOf(int box, const Outlet& outlet) const;
    /// Null unless the box is the first of an open fold.
    const Caption* captionAt(int box) const;
    /// The button that shows the hidden neighbours of a box at the border of an isolated part. Null if it has none.
    QRectF rectOfBorder(int box, bool isDownstream) const;
    /// The curve between the two tags of a line, for the times when it is drawn in full.
    Route routeBetweenTags(int line) const;

    const StripIndex& boxes() const { return m_boxes; }
    const StripIndex& lines() const { return m_lines; }
    const StripIndex& tags() const { return m_tags; }

private:
    void placeCaptions();

    struct TagPair {
        int source = none;
        int target = none;
    };

    std::shared_ptr<const VisibleGraph> m_visible;
    Layout m_layout;
    std::vector<TagPair> m_tagsOfLine;
    std::unordered_map<int, Caption> m_captions;
    StripIndex m_boxes;
    StripIndex m_lines;
    StripIndex m_tags;
};

using ScenePtr = std::shared_ptr<const Scene>;

struct SceneHints {
    /// Its surroundings are laid out first.
    NodeId focus = none;
    /// If the layout takes long, this gets a rough scene in the meantime.
    std::function<void(ScenePtr)> onPreview;
    /// A scene whose arrangement is kept, and for each of its nodes the node that stands for it now, or `none`.
    ScenePtr earlier;
    std::span<const NodeId> successors;
    /// Another scene of this run, whose folds may serve again.
    ScenePtr sameRun;
};

ScenePtr buildScene(const Trace& trace, Scope scope, DotPool& pool, const JobControl& control = {},
                    const SceneHints& hints = {});

} // namespace passlens
