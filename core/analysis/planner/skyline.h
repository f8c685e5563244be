#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace passlens {

/// Heights that can be raised over a range, with the highest of them at hand. Each change takes logarithmic time.
class Skyline {
public:
    explicit Skyline(std::span<const std::int64_t> heights)
        : m_leaves(std::bit_ceil(heights.size() + 2)), m_highest(2 * m_leaves), m_raised(2 * m_leaves)
    {
        std::ranges::copy(heights, m_highest.begin() + static_cast<std::ptrdiff_t>(m_leaves) + 1);
        for (std::size_t node = m_leaves - 1; node > 0; --node) {
            update(node);
        }
    }

    std::int64_t highest() const { return m_highest[1]; }

    /// Both ends are included.
    void raise(int first, int last, std::int64_t amount)
    {
        // The two nodes stand just outside the range, and climb until they are siblings.
        std::size_t left = m_leaves + first;
        std::size_t right = m_leaves + last + 2;
        for (; first <= last && left > 1; update(left /= 2), update(right /= 2)) {
            if (left / 2 != right / 2) {
                raiseNode(left ^ 1U, left % 2 == 0 ? amount : 0);
                raiseNode(right ^ 1U, right % 2 == 1 ? amount : 0);
            }
        }
    }

private:
    void raiseNode(std::size_t node, std::int64_t amount)
    {
        m_raised[node] += amount;
        m_highest[node] += amount;
    }

    void update(std::size_t node)
    {
        m_highest[node] = m_raised[node] + std::max(m_highest[2 * node], m_highest[2 * node + 1]);
    }

    std::size_t m_leaves;
    std::vector<std::int64_t> m_highest;
    std::vector<std::int64_t> m_raised;
};

} // namespace passlens
