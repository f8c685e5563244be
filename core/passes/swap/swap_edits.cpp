#include "core/passes/swap/swap_edits.h"

#include "core/graph/queries.h"
#include "core/passes/ge_primitives.h"
#include "core/support/tr.h"

#include <algorithm>

namespace passlens {
namespace {

Operator copyOperator(std::string name, const TensorDescPtr& desc, const Attributes& attributes)
{
    return {std::move(name), "MemcpyAsync", {{"x", desc}}, {{"y", desc}}, attributes};
}

Attributes makeCopyAttributes(CopyKind kind)
{
    Attributes attributes;
    attributes.append("_force_attach_stream", {true});
    attributes.append("_rt_memcpy_kind", {static_cast<std::int64_t>(kind)});
    attributes.append(kind == CopyKind::DeviceToHost ? "_output_memory_type" : "_input_memory_type",
                      integerList({hostMemoryType}));
    return attributes;
}

} // namespace

QString obstacleToSwapping(const Model& model, GraphId graph)
{
    if (graph != rootGraph) {
        return Tr::tr("The pass skips subgraphs.");
    }
    return model.graph(graph).header.attributes.isTrue("_graph_unknown_flag")
               ? Tr::tr("The pass is skipped: the graph has dynamic shapes (_graph_unknown_flag is true).")
               : QString();
}

void sortSwaps(const Model& model, std::vector<Swap>& swaps)
{
    std::ranges::sort(
        swaps, {}, [&](const Swap& swap) { return std::pair(model.node(swap.tensor.node).sortId, swap.tensor.port); });
}

void splitConsumers(const Model& model, Swap& swap)
{
    std::vector<std::string_view> recordedNames;
    recordedNames.reserve(swap.namedInputs.size());
    for (const Endpoint input : swap.namedInputs) {
        recordedNames.emplace_back(model.op(input.node).name);
    }
    std::ranges::sort(recordedNames);
    for (const EdgeId edge : model.edgesFrom(swap.tensor)) {
        const Endpoint peer = model.edge(edge).to;
        const bool isRecorded = std::ranges::binary_search(recordedNames, std::string_view(model.op(peer.node).name));
        swap.peers.push_back(peer);
        (isRecorded ? swap.selected : swap.others).push_back(peer);
    }
}

void insertCopyOut(Rewriter& rewriter, Swap& swap, const Attributes& attributes)
{
    const Model& model = rewriter.model();
    const Operator& producer = model.op(swap.tensor.node);
    swap.copyOut = rewriter.insertNode(
        swap.tensor.node, copyOperator(producer.name + "_out_" + std::to_string(swap.tensor.port) + "_memcpy_async",
                                       producer.output(swap.tensor.port).desc, attributes));
    rewriter.addEdge(swap.tensor, {swap.copyOut, 0});
    for (const Endpoint input : swap.selected) {
        replaceEdgeSource(rewriter, model.edgesInto(input).front(), {swap.copyOut, 0});
    }
    inheritAttributes(rewriter, swap.tensor.node, swap.copyOut);
}

const Attributes& copyAttributes(CopyKind kind)
{
    static const Attributes toHost = makeCopyAttributes(CopyKind::DeviceToHost);
    static const Attributes toDevice = makeCopyAttributes(CopyKind::HostToDevice);
    return kind == CopyKind::DeviceToHost ? toHost : toDevice;
}

std::string nameOfCopyIn(const Model& model, const Swap& swap)
{
    return model.op(swap.copyOut).name + "_memcpy_async";
}

void insertCopyIn(Rewriter& rewriter, Swap& swap, const Attributes& attributes)
{
    const Model& model = rewriter.model();
    swap.copyIn = rewriter.insertNode(
        swap.copyOut, copyOperator(nameOfCopyIn(model, swap), model.op(swap.copyOut).output(0).desc, attributes));
}

std::vector<NodeId> rewireConsumer(Rewriter& rewriter, const Swap& swap, Endpoint input)
{
    const Model& model = rewriter.model();
    rewriter.removeEdge(model.edgesInto(input).front());
    if (model.edgesInto({swap.copyIn, 0}).empty()) {
        rewriter.addEdge({swap.copyOut, 0}, {swap.copyIn, 0});
    }
    rewriter.addEdge({swap.copyIn, 0}, input);
    std::vector<NodeId> sources = moveControlInputs(rewriter, input.node, swap.copyIn);
    inheritAttributes(rewriter, input.node, swap.copyIn);
    return sources;
}

NodeId waitThatClosesCycle(const Model& model, Reachability& reachability, const Swap& swap)
{
    std::vector<NodeId> sources;
    for (const EdgeId edge : model.edgesInto({swap.copyIn, controlPort})) {
        sources.push_back(model.edge(edge).from.node);
    }
    const std::vector<bool> reached = reachability.reaches(swap.copyIn, sources, Reachability::LoopEdges::Ignore);
    const auto found = std::ranges::find(reached, true);
    return found == reached.end() ? none : sources[found - reached.begin()];
}

std::vector<TriggerCandidate> chooseTrigger(const Model& model, Reachability& reachability, Swap& swap)
{
    std::vector<Endpoint> sources;
    for (const NodeId consumer : nodesOf(swap.selected)) {
        for (const EdgeId edge : model.node(consumer).in) {
            if (model.edge(edge).from.node != swap.copyIn) {
                sources.push_back(model.edge(edge).from);
            }
        }
    }
    const std::vector<NodeId> nodes = nodesOf(sources);
    const std::vector<bool> reached = reachability.reaches(swap.copyIn, nodes, Reachability::LoopEdges::Follow);

    using Obstacle = TriggerCandidate::Obstacle;
    std::vector<TriggerCandidate> candidates;
    std::int64_t highestId = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const NodeId node = nodes[index];
        candidates.push_back({node, !streamLabelOf(model, node).empty() ? Obstacle::StreamLabel
                                    : reached[index]                    ? Obstacle::Cycle
                                                                        : Obstacle::None});
        if (candidates.back().obstacle == Obstacle::None && model.node(node).sortId > highestId) {
            highestId = model.node(node).sortId;
            swap.trigger = node;
        }
    }
    return candidates;
}

bool tieToTrigger(Rewriter& rewriter, const Swap& swap)
{
    const bool isMissing = swap.trigger != none && !hasControlEdge(rewriter.model(), swap.trigger, swap.copyIn);
    if (isMissing) {
        rewriter.addControlEdge(swap.trigger, swap.copyIn);
    }
    return isMissing;
}

} // namespace passlens
