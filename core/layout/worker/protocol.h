#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// What the program and its layout worker say to each other. Both run on one machine, so numbers travel as they lie in
/// memory. A request is a DotHeader, the pitches and the links. The reply is one x for each pitch.
namespace passlens {

struct DotHeader {
    std::int32_t vertexCount = 0;
    std::int32_t linkCount = 0;
};

/// Joins two vertices on consecutive ranks.
struct DotLink {
    std::int32_t upper = 0;
    std::int32_t lower = 0;
    std::int32_t weight = 0;
};

/// A connected graph, whose links therefore fix the ranks.
struct DotRequest {
    /// For each vertex, its width with the space around it.
    std::vector<std::int32_t> pitches;
    std::vector<DotLink> links;

    std::string encode() const
    {
        const DotHeader header{static_cast<std::int32_t>(pitches.size()), static_cast<std::int32_t>(links.size())};
        std::string bytes;
        for (const auto part : {std::as_bytes(std::span(&header, 1)), std::as_bytes(std::span(pitches)),
                                std::as_bytes(std::span(links))}) {
            bytes.append(reinterpret_cast<const char*>(part.data()), part.size());
        }
        return bytes;
    }
};

/// The centre of each vertex of a request.
using DotReply = std::vector<std::int32_t>;

} // namespace passlens
