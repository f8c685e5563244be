#include "core/passes/ready_pipelines.h"

#include "core/graph/queries.h"
#include "core/passes/copy_out/leaves.h"
#include "core/passes/input_shape.h"
#include "core/support/tr.h"

namespace passlens {

std::vector<ReadyPipeline> readyPipelines(const Model& model)
{
    using Purpose = ReadyPipeline::Purpose;
    const Attributes& root = model.graph(rootGraph).header.attributes;
    const bool isLowered = isExecuteGraph(model);
    const bool isBatched = root.isTrue("_enable_dynamic_batch");
    const std::vector<NodeId> nodes = model.directNodes(rootGraph);
    const bool hasOneOutput =
        std::ranges::count_if(nodes, [&](NodeId node) { return model.op(node).type == "NetOutput"; }) == 1;

    const QString notGe = model.isPyPto ? Tr::tr("This is a PyPTO graph, and these are GE's passes.") : QString();
    const QString notCompute =
        isLowered ? Tr::tr("This is an execute graph, and these passes run before lowering.") : notGe;
    const auto unless = [&](bool condition, const QString& obstacle) {
        return notCompute.isEmpty() && condition ? obstacle : notCompute;
    };
    const QString noLeaf =
        !model.isPyPto ? Tr::tr("This is a pass of PyPTO, and needs its JSON.")
        : leavesOf(model).empty()
            ? Tr::tr("The file has no leaf. Open a ROOT or LEAF dump from SubgraphToFunction on, or program.json.")
            : QString();
    const auto after = [](bool isNeeded, const char* first, const char* second) {
        return isNeeded ? std::vector<std::string>{first, second} : std::vector<std::string>{second};
    };
    return {
        {Purpose::Swap,
         Tr::tr("Swap to host"),
         Tr::tr("Parks tensors in host memory while they are not needed."),
         {swapSpacePassName},
         unless(root.isTrue("_graph_unknown_flag") || isBatched,
                Tr::tr("GE swaps only in a static root graph, and this one is dynamic or batched."))},
        {Purpose::Batching, Tr::tr("Batching"),
         Tr::tr("Makes a branch for each gear. Right-click the inputs that vary, and choose Batch."),
         after(!isBatched, clonePassName, "MultiBatchPass"),
         unless(!hasOneOutput || graphInputs(model).empty(),
                Tr::tr("Batching needs a graph with at least one Data node and exactly one NetOutput."))},
        {Purpose::Partitioning,
         Tr::tr("Dynamic partitioning"),
         Tr::tr("Divides the graph into static and dynamic parts. Right-click a node to mark it as unknown."),
         {"DataFlowPreparePass", partitionerPassName},
         unless(root.isTrue("_dynamic_shape_partitioned"),
                Tr::tr("This graph is partitioned already. Open a dump up to Before_DSP."))},
        {Purpose::Launch, Tr::tr("Launch and free"),
         isLowered
             ? Tr::tr("Lets frees run ahead of launches.")
             : Tr::tr(
                   "Lowers the graph with a simplified model of GE's lowering, and lets frees run ahead of launches."),
         after(!isLowered, "LowerToExecuteGraph", "RemoveLaunchFreeEdge"), notGe},
        {Purpose::CopyOut,
         Tr::tr("Copy-out resolve"),
         Tr::tr("Tells the scheduler early when an outcast is written. It runs on the leaves as stored."),
         {"CopyOutResolve"},
         noLeaf},
        {Purpose::StrippedCopyOut,
         Tr::tr("Copy-out resolve, stripped"),
         Tr::tr("First removes allocation and synchronisation, to approximate the pass's true input."),
         {"StripSyncAndAlloc", "CopyOutResolve"},
         noLeaf},
    };
}

std::vector<std::string> passesFor(ReadyPipeline::Purpose purpose, const Model& model)
{
    return readyPipelines(model).at(static_cast<std::size_t>(purpose)).passes;
}

} // namespace passlens
