#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace passlens {

/// The numbers from 0 up in an order that can be changed, and that compares two of them in constant time.
class OrderedList {
public:
    /// `order` holds some of the numbers below `limit`.
    OrderedList(int limit, std::span<const int> order) : m_links(limit + 2), m_head(limit), m_tail(limit + 1)
    {
        constexpr std::int64_t spacing = std::int64_t{1} << 36;
        m_links[m_head] = {0, m_head, m_tail};
        m_links[m_tail] = {std::int64_t{1} << 62, m_head, m_tail};
        for (const int item : order) {
            const int last = m_links[m_tail].previous;
            link(item, last, m_links[last].label + spacing);
        }
    }

    std::int64_t labelOf(int item) const { return m_links[item].label; }

    void moveAfter(int item, int anchor)
    {
        m_links[m_links[item].previous].next = m_links[item].next;
        m_links[m_links[item].next].previous = m_links[item].previous;
        makeRoomAfter(anchor);
        link(item, anchor, labelOf(anchor) + (labelOf(m_links[anchor].next) - labelOf(anchor)) / 2);
    }

    void moveBefore(int item, int anchor)
    {
        if (m_links[anchor].previous != item) {
            moveAfter(item, m_links[anchor].previous);
        }
    }

private:
    struct Link {
        std::int64_t label = 0;
        int previous = 0;
        int next = 0;
    };

    void link(int item, int after, std::int64_t label)
    {
        m_links[item] = {label, after, m_links[after].next};
        m_links[m_links[item].next].previous = item;
        m_links[after].next = item;
    }

    /// Dietz and Sleator's method: spread out the fewest successors that have room, in amortised logarithmic time.
    void makeRoomAfter(int anchor)
    {
        std::int64_t count = 1;
        int end = m_links[anchor].next;
        for (; end != m_tail && labelOf(end) - labelOf(anchor) <= count * count; ++count) {
            end = m_links[end].next;
        }
        const std::int64_t spacing = (labelOf(end) - labelOf(anchor)) / count;
        for (int item = m_links[anchor].next; item != end; item = m_links[item].next) {
            m_links[item].label = labelOf(m_links[item].previous) + spacing;
        }
    }

    std::vector<Link> m_links;
    int m_head;
    int m_tail;
};

} // namespace passlens
