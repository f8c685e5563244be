#include "core/passes/swap/swap_defects.h"

#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/passes/swap/swap_edits.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {

using Severity = Finding::Severity;

SwapDefects::SwapDefects(Rewriter& rewriter, Reachability& reachability)
    : m_rewriter(rewriter), m_model(rewriter.model()), m_reachability(reachability)
{
}

void SwapDefects::checkPeerOrder(const Swap& swap)
{
    const std::span ordered = peersThatWait(swap);
    const std::set<Endpoint> orderedSet(ordered.begin(), ordered.end());
    std::vector<Endpoint> missed;
    std::ranges::copy_if(swap.others, std::back_inserter(missed),
                         [&](Endpoint other) { return !orderedSet.contains(other); });
    if (missed.empty()) {
        return;
    }
    m_rewriter.report(
        "Q1", Severity::Warning,
        Tr::tr("GE does not make %1 wait for the copy of %2 to the host. It gives that edge to %3, which was "
               "connected earlier, so the copy may run late and keep the block in use. To be sure of an early "
               "copy, connect %1 first when building the graph, or add a control edge.")
            .arg(namesOf(m_model, nodesOf(missed)), nameOf(m_model, swap.tensor),
                 nameOf(m_model, swap.selected.front().node)),
        joined(nodesOf(missed), {swap.selected.front().node, swap.copyOut}));
}

void SwapDefects::checkTrigger(const Swap& swap)
{
    for (const NodeId consumer : nodesOf(swap.selected)) {
        const auto [first, isFirst] = m_firstSwapOf.emplace(consumer, swap.tensor);
        if (!isFirst && first->second.node != swap.tensor.node) {
            m_rewriter.report(
                "Q2", Severity::Warning,
                Tr::tr("%1 has two swapped inputs, %2 and %3. GE takes their producers in address order, so "
                       "the triggers can differ from those shown, and between compiles. Swap only one of them "
                       "for a repeatable result.")
                    .arg(nameOf(m_model, consumer), nameOf(m_model, first->second), nameOf(m_model, swap.tensor)),
                {consumer, first->second.node, swap.tensor.node});
        }
    }
    if (swap.trigger != none && isStorage(m_model.op(swap.trigger))) {
        m_rewriter.report(
            "Q8", Severity::Warning,
            Tr::tr("The trigger for %1 is %2, which computes nothing and only has the highest id. Nothing ties "
                   "the copy back to the work before it. Try another sort mode, or a consumer without such an input.")
                .arg(nameOf(m_model, swap.tensor), nameOf(m_model, swap.trigger)),
            {swap.trigger, swap.copyIn});
    }
}

void SwapDefects::checkIdZero(const Swap& swap, NodeId candidate)
{
    if (swap.trigger == none) {
        m_rewriter.report(
            "Q3", Severity::Note,
            Tr::tr("%1 would trigger the copy back of %2, but GE never takes a node with id 0. Little is lost, "
                   "since that node runs first. For a real trigger, pick a consumer that has a later input.")
                .arg(nameOf(m_model, candidate), nameOf(m_model, swap.tensor)),
            {candidate, swap.copyIn});
    }
}

void SwapDefects::checkUnnamedInputs(const Swap& swap)
{
    for (const Endpoint input : swap.selected) {
        if (!swap.namedInputs.contains(input)) {
            m_rewriter.report(
                "Q4", Severity::Note,
                Tr::tr("Input %1 is not in the list but moves too, because GE selects consumers by name. That "
                       "is what frees the block, so nothing needs to change.")
                    .arg(nameOf(m_model, input)),
                {input.node});
        }
    }
}

void SwapDefects::checkCycle(const Swap& swap)
{
    const NodeId source = waitThatClosesCycle(m_model, m_reachability, swap);
    if (source == none) {
        return;
    }
    const std::vector<NodeId> consumers = nodesOf(swap.selected);
    m_rewriter.report(
        "Q5", Severity::Error,
        Tr::tr("Swapping %1 leaves a cycle: the copy back now waits for %2, which itself depends on the copy "
               "back. The pass will succeed and GE's next sort will fail. Keep only the last of %3 in the list.")
            .arg(nameOf(m_model, swap.tensor), nameOf(m_model, source), namesOf(m_model, consumers)),
        joined({swap.copyIn, source}, consumers));
}

void SwapDefects::checkParallelEdge(const Swap& swap, NodeId peer)
{
    if (hasControlEdge(m_model, swap.copyOut, peer)) {
        m_rewriter.report(
            "Q6", Severity::Note,
            Tr::tr("%1 already waits for %2 and gets a second, parallel edge. GE accepts that, so nothing needs "
                   "to change.")
                .arg(nameOf(m_model, peer), nameOf(m_model, swap.copyOut)),
            {peer, swap.copyOut});
    }
}

void SwapDefects::reportSwapInSubgraph(const Swap& swap)
{
    const std::vector<NodeId> consumers = nodesOf(swap.selected);
    m_rewriter.report(
        "Q7", Severity::Error,
        Tr::tr("GE finds %1 in subgraph %2, but can swap only in the root graph, so the compile will fail. "
               "Take it off the list.")
            .arg(namesOf(m_model, consumers), printable(m_model.graph(m_model.node(swap.copyOut).graph).header.name)),
        consumers);
}

void SwapDefects::checkPadding(const SwapListCodec& codec, const SwapItem& item)
{
    const SwapItem trimmed = codec.readItem(withoutPadding(item.text));
    if (trimmed.edge != none) {
        m_rewriter.report(
            "Q9", Severity::Error,
            Tr::tr("GE does not trim spaces, although the example in its own error message has one. Write "
                   "\"%1\" instead of \"%2\".")
                .arg(printable(trimmed.text), printable(item.text)),
            {trimmed.consumer});
    }
}

} // namespace passlens
