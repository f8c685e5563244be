// Runs dot on request, until its standard input closes. It is a process of its own because Graphviz is not
// thread-safe, cannot be interrupted, and sometimes aborts.

#include "core/layout/worker/protocol.h"

#include <gvc.h>

#include <array>
#include <cmath>
#include <cstdio>

// NOLINTNEXTLINE(readability-identifier-naming): Graphviz names it
extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace passlens {
namespace {

constexpr int pointsPerInch = 72;
/// dot insists on a gap between vertices, which is taken off their pitches.
constexpr int gap = 9;

template <typename T>
bool readAll(std::span<T> items)
{
    return std::fread(items.data(), sizeof(T), items.size(), stdin) == items.size();
}

/// Older versions of cgraph take their strings as char*.
Agsym_t* declare(Agraph_t* graph, int kind, std::string name, std::string value)
{
    return agattr(graph, kind, name.data(), value.data());
}

void assign(void* object, Agsym_t* attribute, std::string value)
{
    agxset(object, attribute, value.data());
}

std::string inches(int points)
{
    return std::to_string(static_cast<double>(points) / pointsPerInch);
}

DotReply arrange(GVC_t* context, const DotRequest& request)
{
    Agraph_t* graph = agopen(std::string("piece").data(), Agdirected, nullptr);
    declare(graph, AGRAPH, "splines", "none"); // edges are routed across the whole picture, not piece by piece
    declare(graph, AGRAPH, "nodesep", inches(gap));
    declare(graph, AGNODE, "shape", "box");
    declare(graph, AGNODE, "label", "");
    declare(graph, AGNODE, "fixedsize", "true");
    Agsym_t* width = declare(graph, AGNODE, "width", "1");
    Agsym_t* weight = declare(graph, AGEDGE, "weight", "1");

    std::vector<Agnode_t*> nodes;
    for (const std::int32_t pitch : request.pitches) {
        nodes.push_back(agnode(graph, nullptr, 1));
        assign(nodes.back(), width, inches(pitch - gap));
    }
    for (const DotLink& link : request.links) {
        assign(agedge(graph, nodes.at(link.upper), nodes.at(link.lower), nullptr, 1), weight,
               std::to_string(link.weight));
    }

    DotReply reply;
    if (gvLayout(context, graph, "dot") == 0) {
        for (Agnode_t* node : nodes) {
            reply.push_back(static_cast<std::int32_t>(std::lround(ND_coord(node).x)));
        }
        gvFreeLayout(context, graph);
    }
    agclose(graph);
    return reply;
}

int serve()
{
    // With the one plug-in linked in, Graphviz loads no configuration and no font library.
    static const std::array<lt_symlist_t, 2> plugins{
        {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {}}};
    GVC_t* context = gvContextPlugins(plugins.data(), 0);

    for (DotHeader header; readAll(std::span(&header, 1));) {
        DotRequest request{std::vector<std::int32_t>(header.vertexCount), std::vector<DotLink>(header.linkCount)};
        if (!readAll(std::span(request.pitches)) || !readAll(std::span(request.links))) {
            return 1;
        }
        const DotReply reply = arrange(context, request);
        if (reply.empty() || std::fwrite(reply.data(), sizeof(reply[0]), reply.size(), stdout) != reply.size() ||
            std::fflush(stdout) != 0) {
            return 1;
        }
    }
    return 0;
}

} // namespace
} // namespace passlens

int main()
{
    return passlens::serve();
}
