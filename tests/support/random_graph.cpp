#include "tests/support/random_graph.h"

#include "core/passes/swap/swap_list.h"

namespace passlens::test {

GraphBuilder randomGraph(std::mt19937& random, int size)
{
    GraphBuilder builder;
    builder.node("n0", "Data").outputs(2);
    for (int index = 1; index <= size; ++index) {
        const auto earlier = [&] {
            return 'n' + std::to_string(index - 1 - below(random, std::min(index, below(random, 5) == 0 ? 400 : 5)));
        };
        std::vector<std::string> inputs(index == 1 ? 1 : below(random, 4));
        std::ranges::generate(inputs, [&] { return earlier() + ':' + std::to_string(below(random, 2)); });
        const char* type = inputs.empty() ? "Const" : "Add";
        while (below(random, 5) == 0) {
            inputs.push_back('^' + earlier());
        }
        builder.node('n' + std::to_string(index), type, inputs).outputs(2, {1 + below(random, 64), 128});
    }
    builder.node("out", "NetOutput", {'n' + std::to_string(size)});
    return builder;
}

Pipeline randomSwaps(std::mt19937& random, const Model& model)
{
    const SwapListCodec codec(model);
    std::vector<SwapItem> items;
    for (auto count = static_cast<std::size_t>(below(random, 6)); items.size() <= count;) {
        if (const EdgeId edge = below(random, model.edgeLimit()); !model.edge(edge).isControl()) {
            items.push_back(codec.itemFor(edge));
        }
    }
    return {{"SwapSpacePass"},
            {{swapListOption, joinSwapItems(items)}, {"ge.topoSortingMode", std::to_string(below(random, 4))}}};
}

} // namespace passlens::test
