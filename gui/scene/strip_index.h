#pragma once

#include "core/layout/layout.h"

#include <algorithm>
#include <vector>

namespace passlens {

/// Finds the rectangles that touch an area. They are filed in strips across the flow, which suits a long picture.
class StripIndex {
public:
    explicit StripIndex(bool isSideways = false) : m_isSideways(isSideways) {}

    void add(int item, QRectF rect)
    {
        rect = m_isSideways ? transposed(rect) : rect;
        m_strips.resize(std::max(m_strips.size(), stripAt(rect.bottom()) + 1));
        for (std::size_t strip = stripAt(rect.top()); strip <= stripAt(rect.bottom()); ++strip) {
            m_strips[strip].push_back({item, static_cast<float>(rect.left()), static_cast<float>(rect.right()),
                                       static_cast<float>(rect.top()), static_cast<float>(rect.bottom())});
        }
    }

    /// Visits each item once, roughly along the flow, unless both its sides are shorter than `smallest`.
    template <typename Visit>
    void forEachIn(QRectF area, Visit visit, double smallest = 0) const
    {
        area = m_isSideways ? transposed(area) : area;
        const std::size_t first = stripAt(area.top());
        const std::size_t end = std::min(m_strips.size(), stripAt(area.bottom()) + 1);
        for (std::size_t strip = first; strip < end; ++strip) {
            for (const Entry& entry : m_strips[strip]) {
                const bool seenAbove = strip > first && entry.top < static_cast<double>(strip) * stripHeight;
                if (!seenAbove && entry.left <= area.right() && entry.right >= area.left() &&
                    entry.top <= area.bottom() && entry.bottom >= area.top() &&
                    std::max(entry.right - entry.left, entry.bottom - entry.top) >= smallest) {
                    visit(entry.item);
                }
            }
        }
    }

private:
    struct Entry {
        int item;
        float left;
        float right;
        float top;
        float bottom;
    };

    static constexpr double stripHeight = 512;
    static std::size_t stripAt(double y)
    {
        return static_cast<std::size_t>(std::max(0.0F, static_cast<float>(y)) / stripHeight);
    }

    bool m_isSideways;
    std::vector<std::vector<Entry>> m_strips;
};

} // namespace passlens
