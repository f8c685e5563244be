#include "gui/session/swap_picks.h"

#include "core/passes/passes.h"
#include "core/support/tr.h"

#include <ranges>
#include <set>
#include <unordered_set>

namespace passlens {
namespace {

std::vector<SwapItem> swapPicks(const Session& session)
{
    return session.swapList().read(session.options().text(swapListOption));
}

} // namespace

Elements edgesNamedBy(const std::vector<SwapItem>& items)
{
    std::vector<EdgeId> edges(items.size());
    std::ranges::transform(items, edges.begin(), &SwapItem::edge);
    std::erase(edges, none);
    return Elements({}, std::move(edges));
}

Elements pickedEdges(const Session& session)
{
    return edgesNamedBy(swapPicks(session));
}

SwapItem swapItemFor(const Session& session, EdgeId edge)
{
    const Model& original = session.document().model;
    const Endpoint input = session.model().edge(edge).to;
    if (input.port == controlPort) {
        return {.reason = Tr::tr("A control edge carries no tensor.")};
    }
    if (input.node >= original.nodeLimit() || original.edgesInto(input).empty()) {
        return {.reason = Tr::tr("A pass made this edge, so the swap list cannot name it.")};
    }
    return session.swapList().itemFor(original.edgesInto(input).front());
}

OptionOverrides withoutPicks(OptionOverrides overrides)
{
    overrides.erase(swapListOption);
    return overrides;
}

void setSwapList(Session& session, const std::string& list, const QString& description)
{
    Pipeline pipeline = session.pipeline();
    pipeline.overrides[swapListOption] = list;
    if (list.empty()) {
        std::erase(pipeline.passes, swapSpacePassName);
    } else if (!pipeline.has(swapSpacePassName)) {
        // The other ready pipelines leave a graph in which GE would not swap.
        pipeline.passes = {swapSpacePassName};
    }
    session.editPipeline(std::move(pipeline), description);
}

void addSwapPicks(Session& session, const std::vector<SwapItem>& items)
{
    std::vector<SwapItem> picks = swapPicks(session);
    const Elements picked = edgesNamedBy(picks);
    std::unordered_set<EdgeId> taken(picked.edges().begin(), picked.edges().end());
    std::ranges::copy_if(items, std::back_inserter(picks),
                         [&](const SwapItem& item) { return item.edge != none && taken.insert(item.edge).second; });
    setSwapList(session, joinSwapItems(picks), Tr::tr("Swap to host"));
}

void removeSwapPicks(Session& session, const std::vector<SwapItem>& items)
{
    // "a:01" names the same edge as "a:1".
    const auto keyOf = [](const SwapItem& item) {
        return std::pair(item.edge, item.edge == none ? item.text : std::string());
    };
    const auto unwanted =
        items | std::views::transform(keyOf) | std::ranges::to<std::set<std::pair<EdgeId, std::string>>>();
    std::vector<SwapItem> picks = swapPicks(session);
    std::erase_if(picks, [&](const SwapItem& item) { return unwanted.contains(keyOf(item)); });
    setSwapList(session, joinSwapItems(picks), Tr::tr("Remove swap"));
}

} // namespace passlens
