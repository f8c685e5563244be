#pragma once

#include <string>
#include <unordered_map>

namespace passlens {

/// Hands out each name once.
class UniqueNames {
public:
    /// The name itself, or else with the first free suffix of _1, _2 and so on.
    std::string take(const std::string& wanted)
    {
        std::string name = wanted;
        while (!m_lastSuffix.try_emplace(name, 0).second) {
            name = wanted + '_' + std::to_string(++m_lastSuffix[wanted]);
        }
        return name;
    }

private:
    std::unordered_map<std::string, int> m_lastSuffix;
};

} // namespace passlens
