#include "core/passes/registry.h"

#include "core/passes/batch/gears.h"
#include "core/passes/input_shape.h"
#include "core/passes/passes.h"
#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_list.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <spdlog/spdlog.h>

namespace passlens {
namespace {

std::vector<OptionInfo> withSortOptions(std::vector<OptionInfo> options)
{
    std::vector<OptionChoice> sortModes;
    sortModes.reserve(allSortModes.size());
    for (const SortMode mode : allSortModes) {
        sortModes.push_back({std::to_string(static_cast<int>(mode)), sortModeName(mode)});
    }
    options.push_back({sortModeOption, Tr::tr("Sort mode"), Tr::tr("How GE orders the nodes."), sortModes});
    options.push_back({runModeOption,
                       Tr::tr("Run mode"),
                       Tr::tr("Picks the sort mode when none is set."),
                       {{"0", Tr::tr("Inference")}, {"1", Tr::tr("Training")}}});
    options.push_back({memoryPolicyOption,
                       Tr::tr("Memory policy"),
                       Tr::tr("Makes BFS and DFS prefer nodes with few consumers and small outputs."),
                       {{"", Tr::tr("None")}, {"MemoryPriority", Tr::tr("Memory priority")}}});
    return options;
}

} // namespace

OptionInfo inputShapeInfo()
{
    return {.key = inputShapeOption,
            .label = Tr::tr("Input shapes"),
            .help = Tr::tr("Other shapes for the inputs. -1 marks a dimension that varies."),
            .placeholder = "x:8,3,224,224"};
}

std::vector<PassInfo> registeredPasses()
{
    return {
        {swapSpacePassName, Tr::tr("Parks tensors in host memory between their early and late consumers."),
         withSortOptions(
             {{swapListOption, Tr::tr("Swap list"), Tr::tr("The inputs to swap, as name:index;name:index.")}}),
         runSwapSpacePass},
        {clonePassName,
         Tr::tr("Moves the graph into a Case with one branch for each gear."),
         {inputShapeInfo(),
          {.key = optionFor(GearKind::BatchSize),
           .label = Tr::tr("Batch sizes"),
           .help = Tr::tr("The gears, if only the first dimension varies."),
           .placeholder = "1,4,8"},
          {.key = optionFor(GearKind::ImageSize),
           .label = Tr::tr("Image sizes"),
           .help = Tr::tr("The gears, if height and width vary."),
           .placeholder = "224,224;448,448"},
          {.key = optionFor(GearKind::Dimensions),
           .label = Tr::tr("Dimensions"),
           .help = Tr::tr("The gears, with one value for each -1."),
           .placeholder = "1,128;4,512"}},
         runMultiBatchClonePass},
        {"MultiBatchPass",
         Tr::tr("Labels the branches, and gives mask generators their own constants."),
         {},
         runMultiBatchPass},
        {"DataFlowPreparePass",
         Tr::tr("Gives the operations of each stack a common handle."),
         {},
         runDataFlowPreparePass},
        {partitionerPassName, Tr::tr("Forms known and unknown clusters, and keeps each stack on one side."),
         withSortOptions({{.key = unknownNodesOption,
                           .label = Tr::tr("Unknown nodes"),
                           .help = Tr::tr("Nodes to treat as if their shapes were unknown."),
                           .placeholder = Tr::tr("name;name")},
                          {.key = smallClusterOption,
                           .label = Tr::tr("Smallest cluster"),
                           .help = Tr::tr("A known cluster with fewer nodes becomes unknown."),
                           .placeholder = "4"}}),
         runDynamicDataFlowPartitionerPass},
        {"LowerToExecuteGraph", Tr::tr("A simplified model of GE's lowering."), {}, runLowerToExecuteGraph},
        {"RemoveLaunchFreeEdge",
         Tr::tr("Lets the frees of an execute graph run ahead of their launches."),
         {},
         runRemoveLaunchFreeEdge},
        {"StripSyncAndAlloc",
         Tr::tr("Approximates the leaves as CopyOutResolve gets them."),
         {},
         runStripSyncAndAlloc,
         true},
        {"CopyOutResolve",
         Tr::tr("Tells the scheduler early when a leaf has written an outcast."),
         {{.key = coalescingOption,
           .label = Tr::tr("Coalescing"),
           .help = Tr::tr("The least distance between two calls. 0 turns the pass off."),
           .largest = largestCoalescing}},
         runCopyOutResolve,
         true},
    };
}

PassInfo passNamed(std::string_view name)
{
    QStringList names;
    for (PassInfo& pass : registeredPasses()) {
        if (pass.name == name) {
            return std::move(pass);
        }
        names += QString::fromStdString(pass.name);
    }
    throw Error(Tr::tr("There is no pass named \"%1\". The passes are: %2.").arg(printable(name), names.join(u", ")));
}

std::vector<std::string> unreadOptions(const Pipeline& pipeline)
{
    OptionOverrides unread = pipeline.overrides;
    unread.erase(inputShapeOption);
    for (const std::string& name : pipeline.passes) {
        for (const OptionInfo& option : passNamed(name).options) {
            unread.erase(option.key);
        }
    }
    std::vector<std::string> keys;
    for (const auto& [key, value] : unread) {
        keys.push_back(key);
    }
    return keys;
}

std::shared_ptr<const Trace> runPipeline(const Model& model, const Pipeline& pipeline, const JobControl& control,
                                         GraphId graph)
{
    const Options options(model, pipeline.overrides);
    Model start = model;
    std::optional<OptionError> badShapes;
    try {
        if (pipeline.overrides.contains(inputShapeOption) && !pipeline.has(clonePassName)) {
            bindInputShapes(start, readInputShapes(model, options.text(inputShapeOption)), control);
        }
    } catch (const OptionError& error) {
        badShapes = error;
    }
    Rewriter rewriter(std::move(start), control);
    try {
        if (badShapes) {
            rewriter.beginPass(inputShapeOption);
            rewriter.refuse(inputRule, *badShapes);
        }
        for (const std::string& name : pipeline.passes) {
            const PassInfo pass = passNamed(name);
            rewriter.beginPass(name);
            if (pass.actsOnPyPto != model.isPyPto) {
                rewriter.refuse(inputRule, model.isPyPto ? Tr::tr("This is a pass of GE, and the graph is PyPTO's.")
                                                         : Tr::tr("This is a pass of PyPTO, and needs its JSON."));
            }
            pass.run(rewriter, graph, options);
        }
    } catch (const Rewriter::Refused&) {
        spdlog::debug("A pass refused; the passes after it do not run");
    }
    return std::make_shared<const Trace>(std::move(rewriter).finish());
}

} // namespace passlens
