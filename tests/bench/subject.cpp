#include "tests/bench/subject.h"

#include "core/graph/operator_types.h"
#include "core/passes/swap/swap_list.h"

namespace passlens::bench {

Subject::Subject(const QString& file) : path(file), document(openDocument(file))
{
    constexpr std::size_t mostSwaps = 2000;
    const Model& model = document->model;
    if (model.isPyPto) {
        swaps = {{"CopyOutResolve"}, {{coalescingOption, "10"}}};
        return;
    }
    const SwapListCodec codec(model);
    std::vector<SwapItem> items;
    for (EdgeId id = 0; id < model.edgeLimit(); ++id) {
        const Edge& edge = model.edge(id);
        if (!edge.isControl() && !isStorage(model.op(edge.from.node)) && model.node(edge.to.node).graph == rootGraph) {
            items.push_back(codec.itemFor(id));
        }
    }
    std::erase_if(items, [](const SwapItem& item) { return item.edge == none; });
    std::ranges::stable_sort(items, {}, [&](const SwapItem& item) {
        return model.edge(item.edge).from.node - model.edge(item.edge).to.node;
    });
    items.resize(std::min(mostSwaps, (items.size() + 4) / 5));
    swapCount = static_cast<int>(items.size());
    swaps = {{"SwapSpacePass"}, {{swapListOption, joinSwapItems(items)}}};
}

} // namespace passlens::bench
