#pragma once

#include <QRectF>

#include <algorithm>
#include <vector>

namespace passlens {

/// Finds the rectangles that touch an area. They are filed in horizontal strips, which suits a tall picture.
class StripIndex {
public:
    void add(int item, const QRectF& rect)
    {
        m_strips.resize(std::max(m_strips.size(), stripAt(rect.bottom()) + 1));
        for (std::size_t strip = stripAt(rect.top()); strip <= stripAt(rect.bottom()); ++strip) {
            m_strips[strip].push_back({item, static_cast<float>(rect.left()), static_cast<float>(rect.right()),
                                       static_cast<float>(rect.top()), static_cast<float>(rect.bottom())});
        }
    }

    /// Visits each item once, roughly from the top down.
    template <typename Visit>
    void forEachIn(const QRectF& area, Visit visit) const
    {
        const std::size_t first = stripAt(area.top());
        const std::size_t end = std::min(m_strips.size(), stripAt(area.bottom()) + 1);
        for (std::size_t strip = first; strip < end; ++strip) {
            for (const Entry& entry : m_strips[strip]) {
                const bool seenAbove = strip > first && entry.top < static_cast<double>(strip) * stripHeight;
                if (!seenAbove && entry.left <= area.right() && entry.right >= area.left() &&
                    entry.top <= area.bottom() && entry.bottom >= area.top()) {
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

    std::vector<std::vector<Entry>> m_strips;
};

} // namespace passlens
