#include "core/analysis/stages/swap_in_stages.h"

#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_list.h"
#include "core/passes/swap/swap_stage.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/trace/cursor.h"

#include <ranges>

namespace passlens {
namespace {

/// The inputs that read a new copy back from the host.
std::string recoverList(const Model& before, const Model& after)
{
    const auto known = nodesByName(before);
    std::string list;
    for (const NodeId node : after.directNodes(rootGraph)) {
        if (copyKind(after.op(node)) == CopyKind::HostToDevice && !known.contains(after.op(node).name)) {
            for (const EdgeId edge : after.edgesFrom({node, 0})) {
                const Endpoint input = after.edge(edge).to;
                list += (list.empty() ? "" : ";") + after.op(input.node).name + ':' + std::to_string(input.port);
            }
        }
    }
    return list;
}

/// The input of `consumer` that the tensor reaches, if need be through nodes that the compiler has put in between.
EdgeId inputFrom(NodeId producer, NodeId consumer, const Model& model, const Matching& matching)
{
    for (const EdgeId input : model.node(consumer).in) {
        NodeId source = model.edge(input).from.node;
        for (int hops = 0;
             hops < 8 && source != producer && matching.oldOf[source] == none && !model.node(source).in.empty();
             ++hops) {
            source = model.edge(model.node(source).in.front()).from.node;
        }
        if (source == producer && !model.edge(input).isControl()) {
            return input;
        }
    }
    return none;
}

} // namespace

int findSwapStage(const Timeline& timeline)
{
    const auto before = std::ranges::adjacent_find(timeline.stages, [](const Stage& a, const Stage& b) {
        return a.name == u"BeforeSwapSpace" && b.name == u"AfterSwapSpace";
    });
    return before == timeline.stages.end() ? none : static_cast<int>(before - timeline.stages.begin()) + 1;
}

SwapReplay replaySwap(const std::shared_ptr<const Document>& before, const std::shared_ptr<const Document>& after,
                      const JobControl& control)
{
    const auto replay = [&](const OptionOverrides& options) {
        const Pipeline pipeline{{swapSpacePassName}, options};
        Cursor end(runPipeline(before->model, pipeline, control));
        end.seek(end.trace().stepCount());
        auto ours = std::make_shared<Document>(*before);
        ours->model = end.model();
        // GE writes these when it saves any node, and the pass has no say in them.
        return SwapReplay{
            pipeline, Diff(after, ours, {"_input_name_*", "_output_name_*", "_ir_*", "_opt_input", "is_input_const"})};
    };
    OptionOverrides options{{swapListOption, recoverList(before->model, after->model)}};
    const SwapReplay result = replay(options);
    // The dump is taken after the pass's own sort, so keeping its order is right even if it records no sort mode.
    options[sortModeOption] = std::to_string(static_cast<int>(SortMode::Stable));
    return result.difference.empty() ? result : replay(options);
}

int findStageForSwapList(const Timeline& timeline)
{
    const auto found = std::ranges::find_if(std::views::reverse(timeline.stages),
                                            [](const Stage& stage) { return swapStageAdvice(stage.name).isEmpty(); });
    return static_cast<int>(timeline.stages.rend() - found) - 1;
}

CarriedPicks carrySwapList(const std::string& list, const Model& before, const Model& after, const Matching& matching)
{
    const SwapListCodec codec(after);
    std::vector<SwapItem> items;
    CarriedPicks carried;
    for (const SwapItem& pick : SwapListCodec(before).read(list)) {
        const auto lose = [&](const QString& why) { carried.lost += printable(pick.text) + ": " + why; };
        if (pick.edge == none) {
            lose(pick.reason);
            continue;
        }
        const Edge& edge = before.edge(pick.edge);
        const NodeId consumer = matching.successorOf(edge.to.node);
        const NodeId producer = matching.successorOf(edge.from.node);
        if (consumer == none || consumer == producer) {
            lose(consumer == none ? Tr::tr("the node is gone.")
                                  : Tr::tr("the tensor now lies inside %1.").arg(nameOf(after, consumer)));
            continue;
        }
        // A node that has only been renamed keeps the numbers of its inputs.
        const std::span<const EdgeId> samePort = matching.newOf[edge.to.node] == none
                                                     ? std::span<const EdgeId>()
                                                     : after.edgesInto({consumer, edge.to.port});
        EdgeId input = !samePort.empty() && after.edge(samePort.front()).from.node == producer
                           ? samePort.front()
                           : inputFrom(producer, consumer, after, matching);
        input = input == none && !samePort.empty() && producer == none ? samePort.front() : input;
        const SwapItem item =
            input == none ? SwapItem{.reason = Tr::tr("%1 no longer reads that tensor.").arg(nameOf(after, consumer))}
                          : codec.itemFor(input);
        item.edge == none ? lose(item.reason) : items.push_back(item);
    }
    carried.list = joinSwapItems(items);
    return carried;
}

} // namespace passlens
