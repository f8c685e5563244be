#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace passlens {

/// The numbers 0 to n, grouped by a key and ascending within each group. Two allocations hold all groups.
class Groups {
public:
    Groups() = default;

    template <typename KeyOf>
    Groups(std::size_t keyCount, std::size_t itemCount, KeyOf keyOf) : m_starts(keyCount + 2), m_items(itemCount)
    {
        for (std::size_t item = 0; item < itemCount; ++item) {
            ++m_starts[keyOf(item) + 2];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (std::size_t item = 0; item < itemCount; ++item) {
            m_items[m_starts[keyOf(item) + 1]++] = static_cast<int>(item);
        }
    }

    std::span<const int> operator[](std::size_t key) const { return between(key, key + 1); }
    /// The items of the keys from `first` up to, but not including, `end`.
    std::span<const int> between(std::size_t first, std::size_t end) const
    {
        return {m_items.begin() + m_starts[first], m_items.begin() + m_starts[end]};
    }

private:
    std::vector<int> m_starts;
    std::vector<int> m_items;
};

} // namespace passlens
