#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>

namespace passlens {

/// Raw bytes, such as weights. Large ones stay in their file until they are asked for.
class Blob {
public:
    using Reader = std::function<std::string(std::size_t most)>;

    Blob() = default;
    explicit Blob(std::string bytes)
        : m_read([bytes = std::move(bytes)](std::size_t most) { return bytes.substr(0, most); })
    {
    }
    explicit Blob(Reader read) : m_read(std::move(read)) {}

    /// The first `most` bytes. Throws Error if they lie in a file that has changed.
    std::string read(std::size_t most = std::numeric_limits<std::size_t>::max()) const
    {
        return m_read ? m_read(most) : std::string();
    }

    bool operator==(const Blob& other) const { return read() == other.read(); }

private:
    Reader m_read;
};

} // namespace passlens
