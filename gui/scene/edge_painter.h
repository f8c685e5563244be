#pragma once

#include "gui/scene/frame.h"
#include "gui/scene/surface.h"

namespace passlens {

class EdgePainter {
public:
    EdgePainter(const Frame& frame, Surface& surface);

    /// What lies below the boxes.
    void paintLinesAndTags();
    /// What lies above them: badges, and the tagged edges that are drawn in full.
    void paintOverlay();

private:
    struct Look {
        EdgeId edge = none;
        Change change = Change::Absent;
        Stroke stroke;
        QColor halo;
        bool picked = false;
        int edgeCount = 1;

        /// Where edges share a stretch, the most prominent one shows.
        int prominence() const;
    };

    struct Line {
        const Route* route;
        Look look;
        /// Null unless the line is a tag's stub.
        const EdgeTag* tag = nullptr;
    };

    Look lookOf(EdgeId id) const;
    /// That of its most prominent edge.
    Look lookOfLine(int line) const;
    Look lookOf(const EdgeTag& tag) const;
    QString labelOf(const EdgeTag& tag) const;
    void paintHalo(const Route& route, const Look& look);
    void paintLine(const Line& line);
    void paintArrowhead(const Route& route, const Look& look);
    void paintTag(const EdgeTag& tag, const Look& look);

    const Frame& m_frame;
    const Model& m_model;
    Surface& m_surface;
    std::vector<Line> m_lines;
    /// For each bundle, one edge from each kind of emphasis that touches it.
    std::unordered_map<int, std::vector<EdgeId>> m_emphasised;
};

} // namespace passlens
