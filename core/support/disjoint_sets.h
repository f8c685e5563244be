#pragma once

#include <numeric>
#include <vector>

namespace passlens {

/// Union-find over the numbers 0 to n.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parent(count), m_size(count, 1) { std::ranges::iota(m_parent, 0); }

    int find(int item)
    {
        while (m_parent[item] != item) {
            item = m_parent[item] = m_parent[m_parent[item]];
        }
        return item;
    }

    int sizeOf(int item) { return m_size[find(item)]; }

    void join(int a, int b)
    {
        a = find(a);
        b = find(b);
        if (m_size[a] < m_size[b]) {
            std::swap(a, b);
        }
        if (a != b) {
            m_parent[b] = a;
            m_size[a] += m_size[b];
        }
    }

private:
    std::vector<int> m_parent;
    std::vector<int> m_size;
};

} // namespace passlens
