#include "core/passes/registry.h"

#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_list.h"
#include "core/passes/swap/swap_space_pass.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include "core/passes/input_shape.h"
#include <spdlog/spdlog.h>

namespace passlens {
namespace {

std::vector<OptionInfo> withSortOptions(std::vector<OptionInfo> options)
{
    std::vector<OptionChoice> sortModes;
    for (const SortMode mode : {SortMode::Bfs, SortMode::Dfs, SortMode::ReverseDfs, SortMode::Stable}) {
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

std::vector<PassInfo> registeredPasses()
{
    return {
        {swapSpacePassName, Tr::tr("Parks tensors in host memory between their early and late consumers."),
         withSortOptions(
             {{swapListOption, Tr::tr("Swap list"), Tr::tr("The inputs to swap, as name:index;name:index.")}}),
         runSwapSpacePass},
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

std::shared_ptr<const Trace> runPipeline(const Model& model, const Pipeline& pipeline, const JobControl& control)
{
    const Options options(model, pipeline.overrides);
    Model start = model;
    if (const auto shapes = pipeline.overrides.find(inputShapeOption); shapes != pipeline.overrides.end()) {
        bindInputShapes(start, readInputShapes(model, shapes->second), control);
    }
    Rewriter rewriter(std::move(start), control);
    try {
        for (const std::string& name : pipeline.passes) {
            rewriter.beginPass(name);
            passNamed(name).run(rewriter, rootGraph, options);
        }
    } catch (const Rewriter::Refused&) {
        spdlog::debug("A pass refused; the passes after it do not run");
    }
    return std::make_shared<const Trace>(std::move(rewriter).finish());
}

} // namespace passlens
