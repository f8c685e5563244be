#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

/// Closed folds as boxes that carry the marks of the nodes inside, and open ones as a ground with a caption.
class FoldPainter {
public:
    FoldPainter(const Frame& frame, Surface& surface);

    void paintGrounds() const;
    void paintHalo(int box) const;
    void paintBox(int box) const;
    /// If the box is the first of an open fold.
    void paintCaption(int box) const;

private:
    struct Marks {
        int added = 0;
        int removed = 0;
        int modified = 0;
        int found = 0;
        bool isSelected = false;
        bool isInStep = false;
    };

    void paintCounts(const Marks& marks, const QRectF& rect) const;
    QColor colourOf(FoldId fold) const;

    const Frame& m_frame;
    const VisibleGraph& m_visible;
    Surface& m_surface;
    /// By box.
    std::vector<Marks> m_marks;
};

} // namespace passlens
