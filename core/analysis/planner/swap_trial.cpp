#include "core/analysis/planner/swap_trial.h"

#include "core/analysis/memory/memory_estimate.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_edits.h"
#include "core/passes/swap/swap_effect.h"

#include <algorithm>
#include <numeric>

namespace passlens {

SwapTrials::SwapTrials(Model model, const Options& options)
    : m_model(std::move(model)), m_sort(chooseSort(options).settings), m_rules(m_model, options)
{
    const std::vector<NodeId> order = executionOrder(m_model, options);
    m_withoutSwaps.profile = std::make_shared<const MemoryProfile>(m_model, order, m_rules);
    std::vector<std::int64_t> ids(order.size());
    std::ranges::iota(ids, 0);
    m_model.setOrder(order, ids);
}

SwapTrial SwapTrials::run(std::vector<EdgeId> picks) const
{
    if (picks.empty()) {
        return m_withoutSwaps;
    }
    std::ranges::sort(picks);
    picks.erase(std::ranges::unique(picks).begin(), picks.end());
    SwapTrial trial{picks, swapsFor(picks)};

    Rewriter rewriter(m_model);
    const Model& model = rewriter.model();
    Reachability reachability(model);
    for (Swap& swap : trial.swaps) {
        splitConsumers(model, swap);
        insertCopyOut(rewriter, swap, copyAttributes(CopyKind::DeviceToHost));
        moveControlOutputs(rewriter, swap.tensor.node, swap.copyOut);
        for (const Endpoint peer : peersThatWait(swap)) {
            rewriter.addControlEdge(swap.copyOut, peer.node);
        }
    }
    for (Swap& swap : trial.swaps) {
        insertCopyIn(rewriter, swap, copyAttributes(CopyKind::HostToDevice));
        for (const Endpoint input : swap.selected) {
            rewireConsumer(rewriter, swap, input);
        }
        if (waitThatClosesCycle(model, reachability, swap) != none) {
            blame(swap, trial);
        }
        chooseTrigger(model, reachability, swap);
        tieToTrigger(rewriter, swap);
    }

    SortResult sorted = trial.faulty.empty() ? sortLikeGe(model, m_sort) : SortResult();
    if (sorted.order.empty()) {
        return trial;
    }
    trial.profile = std::make_shared<const MemoryProfile>(model, std::move(sorted.order), m_rules);
    for (const Swap& swap : trial.swaps) {
        trial.movedBytes += m_rules.known()[swap.tensor.node].outputs[swap.tensor.port].bytes.value_or(
            m_withoutSwaps.profile->blockOf(swap.tensor).bytes.value());
        if (operatorsRunWhileFree(*trial.profile, swap) == 0 &&
            operatorsCutFromLife(*m_withoutSwaps.profile, *trial.profile, swap) <= 0) {
            blame(swap, trial);
        }
    }
    return trial;
}

std::vector<Swap> SwapTrials::swapsFor(const std::vector<EdgeId>& picks) const
{
    std::vector<Edge> edges(picks.size());
    std::ranges::transform(picks, edges.begin(), [this](EdgeId edge) { return m_model.edge(edge); });
    std::ranges::sort(edges, {}, &Edge::from);
    std::vector<Swap> swaps;
    swaps.reserve(edges.size());
    for (const Edge& edge : edges) {
        if (swaps.empty() || swaps.back().tensor != edge.from) {
            swaps.push_back({edge.from});
        }
        swaps.back().namedInputs.insert(edge.to);
    }
    sortSwaps(m_model, swaps);
    return swaps;
}

void SwapTrials::blame(const Swap& swap, SwapTrial& trial) const
{
    for (const Endpoint input : swap.namedInputs) {
        trial.faulty.push_back(m_model.edgesInto(input).front());
    }
}

} // namespace passlens
