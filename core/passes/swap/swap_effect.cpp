#include "core/passes/swap/swap_effect.h"

#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

QString whyNothingIsFreed(const Model& model, const Swap& swap, const MemoryProfile& profile)
{
    const MemoryBlock& block = profile.blockOf(swap.tensor);
    const auto before = [&](NodeId node) { return profile.workBefore[profile.timeOf[node]]; };
    if (!block.isFeatureMap()) {
        return Tr::
            tr("It is the memory of %1, a weight or variable, which stays on the device. Swap an activation instead.")
                .arg(nameOf(model, block.holder));
    }
    if (block.hold != Hold::UntilLastRead) {
        return Tr::tr("GE keeps its block for the whole run, because of %1. Swap an intermediate tensor instead.")
            .arg(nameOf(model, block.holder));
    }
    const NodeId firstConsumer = std::ranges::min(nodesOf(swap.selected), {}, before);
    const QString consumer = nameOf(model, firstConsumer);
    if (block.lastReader != swap.copyOut && before(block.lastReader) > before(firstConsumer)) {
        return Tr::tr("%1 still reads the block after %2 has run. Swap it for that later consumer, instead or as well.")
            .arg(nameOf(model, block.lastReader), consumer);
    }
    if (before(firstConsumer) - before(swap.tensor.node) <= 1) {
        return Tr::tr("%1 runs right after the producer. Pick a consumer that runs much later.").arg(consumer);
    }
    if (block.lastReader != swap.copyOut && before(firstConsumer) - before(block.lastReader) <= 1) {
        return Tr::tr("%1 reads the block right before %2 runs. Pick a tensor that lies unused for longer.")
            .arg(nameOf(model, block.lastReader), consumer);
    }
    if (before(firstConsumer) == before(swap.copyOut)) {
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

int operatorsRunWhileFree(const MemoryProfile& profile, const Swap& swap)
{
    const MemoryBlock& block = profile.blockOf(swap.tensor);
    const int back = profile.timeOf[swap.copyIn];
    return block.isFeatureMap() && block.last < back ? profile.workBefore[back] - profile.workBefore[block.last + 1]
                                                     : 0;
}

int operatorsCutFromLife(const MemoryProfile& before, const MemoryProfile& after, const Swap& swap)
{
    const MemoryBlock& old = before.blockOf(swap.tensor);
    const MemoryBlock& block = after.blockOf(swap.tensor);
    const int last = std::max(block.last, after.blockOf({swap.copyIn, 0}).last);
    return old.isFeatureMap() && old.hold == Hold::UntilLastRead
               ? before.workBefore[old.last] - before.workBefore[old.first] -
                     (after.workBefore[last] - after.workBefore[block.first])
               : 0;
}

void explainSwapEffects(Rewriter& rewriter, const std::vector<Swap>& swaps, const MemoryProfile& before,
                        const MemoryProfile& profile)
{
    const Model& model = rewriter.model();
    for (const Swap& swap : swaps) {
        const int freeFor = operatorsRunWhileFree(profile, swap);
        const QString tensor = nameOf(model, swap.tensor);
        const std::vector nodes{swap.copyOut, swap.copyIn};

        if (freeFor > 0) {
            const TensorDescPtr& desc = model.op(swap.copyIn).output(0).desc;
            const QString size = desc ? describeSize(*desc) : QString();
            rewriter.step("M3",
                          Tr::tr("The device memory of %1 (%2) is free while %n operator(s) run.", nullptr, freeFor)
                              .arg(tensor, size.isEmpty() ? Tr::tr("size unknown") : size),
                          nodes);
        } else if (const int sooner = operatorsCutFromLife(before, profile, swap); sooner > 0) {
            rewriter.step(
                "M3",
                Tr::tr("%1 does not stay on the host, but the order changes: it is released %n operator(s) sooner.",
                       nullptr, sooner)
                    .arg(tensor),
                nodes);
        } else {
            const QString text =
                Tr::tr("Swapping %1 frees nothing. %2").arg(tensor, whyNothingIsFreed(model, swap, profile));
            rewriter.report("Q8", Finding::Severity::Warning, text, joined({swap.tensor.node}, nodesOf(swap.selected)));
            rewriter.step("M3", text, nodes);
        }
    }
}

} // namespace passlens
