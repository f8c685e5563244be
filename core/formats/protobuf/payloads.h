#pragma once

#include "core/graph/value.h"

namespace passlens {

/// Long byte strings, such as weights, that are left in their file. libprotobuf gets a short marker in place of each.
class Payloads {
public:
    /// Anything shorter is not worth a trip to the file.
    static constexpr std::int64_t shortest = 4096;

    static bool isPayloadField(std::string_view name)
    {
        return name == "data" || name == "raw_data" || name == "bt" || name == "s";
    }

    Payloads();

    /// Returns the marker, which is plain ASCII. `storedLength` is what the payload takes up in the file.
    std::string add(Blob bytes, std::int64_t storedLength);

    /// The bytes of a parsed field that may hold a marker.
    Blob blobOf(const std::string& field) const;
    /// The same as a string value. It is read at once unless it is very long.
    Value textOf(const std::string& field) const;
    /// Protobuf text with its payloads put back.
    std::string restoreIn(std::string_view text) const;

private:
    struct Payload {
        Blob bytes;
        std::int64_t storedLength;
    };

    /// The payload whose marker starts `text`, which then loses the marker. Null if there is none.
    const Payload* takeMarker(std::string_view& text) const;

    /// Random, so that no file can hold it.
    std::string m_prefix;
    std::vector<Payload> m_payloads;
};

} // namespace passlens
