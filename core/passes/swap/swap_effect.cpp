#include "core/passes/swap/swap_effect.h"

#include "core/analysis/memory_blocks.h"
#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

/// For each node, how many operators that do real work run before it.
std::vector<int> workBefore(const Model& model, const std::vector<NodeId>& order)
{
    std::vector<int> before(model.nodeLimit());
    int count = 0;
    for (const NodeId node : order) {
        before[node] = count;
        const Operator& op = model.op(node);
        count += isStorage(op) || copyKind(op) != CopyKind::None ? 0 : 1;
    }
    return before;
}

QString whyNothingIsFreed(const Model& model, const Swap& swap, const MemoryBlock& block,
                          const std::vector<int>& before)
{
    if (block.hold == MemoryBlock::Hold::Weight) {
        return Tr::
            tr("It is the memory of %1, a weight or variable, which stays on the device. Swap an activation instead.")
                .arg(nameOf(model, block.holder));
    }
    if (block.hold == MemoryBlock::Hold::WholeRun) {
        return Tr::tr("GE keeps its block for the whole run, because of %1. Swap an intermediate tensor instead.")
            .arg(nameOf(model, block.holder));
    }
    const NodeId firstConsumer =
        std::ranges::min(nodesOf(swap.selected), {}, [&](NodeId node) { return before[node]; });
    const QString consumer = nameOf(model, firstConsumer);
    if (block.lastReader != swap.copyOut && before[block.lastReader] > before[firstConsumer]) {
        return Tr::tr("%1 still reads the block after %2 has run. Swap it for that later consumer, instead or as well.")
            .arg(nameOf(model, block.lastReader), consumer);
    }
    if (before[firstConsumer] - before[swap.tensor.node] <= 1) {
        return Tr::tr("%1 runs right after the producer. Pick a consumer that runs much later.").arg(consumer);
    }
    if (block.lastReader != swap.copyOut && before[firstConsumer] - before[block.lastReader] <= 1) {
        return Tr::tr("%1 reads the block right before %2 runs. Pick a tensor that lies unused for longer.")
            .arg(nameOf(model, block.lastReader), consumer);
    }
    if (before[firstConsumer] == before[swap.copyOut]) {
        return Tr::tr("The copy to the host runs only just before %1. Try another sort mode, or pick another tensor.")
            .arg(consumer);
    }
    return swap.trigger == none
               ? Tr::tr("Without a trigger, the copy back runs at once. Pick a consumer that has another, later input.")
               : Tr::tr(
                     "Its trigger, %1, lets the copy back run at once. Try another sort mode, or pick a consumer whose "
                     "other inputs come later.")
                     .arg(nameOf(model, swap.trigger));
}

} // namespace

void explainSwapEffects(Rewriter& rewriter, const std::vector<Swap>& swaps, const std::vector<NodeId>& order)
{
    const Model& model = rewriter.model();
    const MemoryBlocks blocks(model, order);
    const std::vector<int> before = workBefore(model, order);
    for (const Swap& swap : swaps) {
        const MemoryBlock& block = blocks.blockOf(swap.tensor);
        const int lastReaderWork = copyKind(model.op(block.lastReader)) == CopyKind::None ? 1 : 0;
        const int freeFor = before[swap.copyIn] - before[block.lastReader] - lastReaderWork;
        const QString tensor = nameOf(model, swap.tensor);
        const std::vector nodes{swap.copyOut, swap.copyIn};

        if (block.hold == MemoryBlock::Hold::No && freeFor > 0) {
            const TensorDescPtr& desc = model.op(swap.copyIn).output(0).desc;
            const QString size = desc ? describeSize(*desc) : QString();
            rewriter.step("M3",
                          Tr::tr("The device memory of %1 (%2) is free while %n operator(s) run.", nullptr, freeFor)
                              .arg(tensor, size.isEmpty() ? Tr::tr("size unknown") : size),
                          nodes);
        } else {
            const QString text =
                Tr::tr("Swapping %1 frees nothing. %2").arg(tensor, whyNothingIsFreed(model, swap, block, before));
            rewriter.report("Q8", Finding::Severity::Warning, text, joined({swap.tensor.node}, nodesOf(swap.selected)));
            rewriter.step("M3", text, nodes);
        }
    }
}

} // namespace passlens
