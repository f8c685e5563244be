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

    swaps = {{"SwapSpacePass"}, {{swapListOption, joinSwapItems(items)}}};
}

QString Subject::writeEditedCopy() const
{
    Model model = document->model;
    for (NodeId node = 0; node < model.nodeLimit(); node += 200) {
        Operator op = model.op(node);
        op.attributes.set("mark", {true});
        model.setOperator(node, std::make_shared<const Operator>(std::move(op)));
    }
    QString copy = scratch.filePath("edited.txt");
    saveGraph(*document, model, copy);
    return copy;
}

} // namespace passlens::bench
