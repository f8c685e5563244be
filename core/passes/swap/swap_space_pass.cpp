#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/passes.h"
#include "core/passes/sort_option.h"
#include "core/passes/swap/swap_defects.h"
#include "core/passes/swap/swap_edits.h"
#include "core/passes/swap/swap_effect.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

using Obstacle = TriggerCandidate::Obstacle;

class SwapSpacePass {
public:
    SwapSpacePass(Rewriter& rewriter, const Options& options)
        : m_rewriter(rewriter), m_model(rewriter.model()), m_options(options), m_list(options.text(swapListOption)),
          m_sort(chooseSort(options)), m_reachability(m_model), m_defects(rewriter, m_reachability)
    {
    }

    void run(GraphId graph)
    {
        m_rewriter.beginItem(Tr::tr("Read the swap list"));
        if (const QString reason = reasonToSkip(graph); !reason.isEmpty()) {
            m_rewriter.step("S1", reason);
            return;
        }
        m_rewriter.step("S1", Tr::tr("The graph is a static root graph and the swap list is set, so the pass runs."));
        std::vector<Swap> swaps = readList();
        sort();
        sortSwaps(m_model, swaps);
        // Sizes play no part here, so a fault in the user's dimensions must not stop the pass.
        const MemoryRules rules(m_model, Options(m_model, {{noReuseOption, m_options.text(noReuseOption)}}));
        const MemoryProfile before(m_model, allNodes(m_model), rules);
        for (Swap& swap : swaps) {
            m_rewriter.beginItem(Tr::tr("Copy %1 to the host").arg(nameOf(m_model, swap.tensor)));
            noteProgress(swap, Tr::tr("to the host"));
            selectConsumers(swap);
            createCopyOut(swap);
            runCopyOutEarly(swap);
            describeCopy(swap.copyOut, CopyKind::DeviceToHost);
        }
        for (Swap& swap : swaps) {
            m_rewriter.beginItem(Tr::tr("Copy %1 back").arg(nameOf(m_model, swap.tensor)));
            m_rewriter.clearNotes(Tr::tr("Trigger candidates"));
            noteProgress(swap, Tr::tr("to the host and back"));
            createCopyIn(swap);
            rewireConsumers(swap);
            findTrigger(swap);
            runCopyInLate(swap);
            describeCopy(swap.copyIn, CopyKind::HostToDevice);
        }
        finish(swaps, rules, before);
    }

private:
    // S1
    QString reasonToSkip(GraphId graph) const
    {
        const QString obstacle = obstacleToSwapping(m_model, graph);
        return obstacle.isEmpty() && m_list.empty() ? Tr::tr("The pass is skipped: ge.swapSpaceNodes is empty.")
                                                    : obstacle;
    }

    // S2 to S6
    std::vector<Swap> readList()
    {
        const SwapListCodec codec(m_model);
        std::map<Endpoint, Swap> swaps;
        for (const SwapItem& item : codec.read(m_list)) {
            if (item.edge == none) {
                m_defects.checkPadding(codec, item);
                m_rewriter.refuse(item.refusedBy, OptionError(swapListOption, item.reason, mendedList(codec)),
                                  item.consumer == none ? std::vector<NodeId>() : std::vector{item.consumer});
            }
            const Edge& edge = m_model.edge(item.edge);
            Swap& swap = swaps[edge.from];
            swap.tensor = edge.from;
            const QString text =
                swap.namedInputs.insert(edge.to).second
                    ? Tr::tr("Input %1 reads %2, so that tensor will be swapped for %3.")
                          .arg(nameOf(m_model, edge.to), nameOf(m_model, edge.from), name(edge.to.node))
                    : Tr::tr("Input %1 is listed again, which changes nothing.").arg(nameOf(m_model, edge.to));
            noteProgress(swap, Tr::tr("listed"));
            m_rewriter.step("S6", text, {edge.to.node, edge.from.node});
        }
        std::vector<Swap> list;
        list.reserve(swaps.size());
        for (auto& [tensor, swap] : swaps) {
            list.push_back(std::move(swap));
        }
        return list;
    }

    /// The list without spaces and empty items, if that makes it right.
    std::optional<std::string> mendedList(const SwapListCodec& codec) const
    {
        std::vector<SwapItem> items;
        for (const SwapItem& item : codec.read(m_list)) {
            if (const std::string text = withoutPadding(item.text); !text.empty()) {
                items.push_back(item.edge == none ? codec.readItem(text) : item);
            }
        }
        return !std::ranges::contains(items, none, &SwapItem::edge) ? std::optional(joinSwapItems(items))
                                                                    : std::nullopt;
    }

    // S7
    void sort()
    {
        sortOrRefuse(m_rewriter, m_sort.settings, "S7");
        m_rewriter.step("S7",
                        Tr::tr("The nodes are sorted and get new ids, which will decide the triggers. Sort mode: %1")
                            .arg(m_sort.explanation));
    }

    // S8
    void selectConsumers(Swap& swap)
    {
        splitConsumers(m_model, swap);
        m_defects.checkUnnamedInputs(swap);
        const QString tensor = nameOf(m_model, swap.tensor);
        const QString selected = namesOf(m_model, nodesOf(swap.selected));
        m_rewriter.step("S8",
                        swap.others.empty()
                            ? Tr::tr("%1 will read a copy of %2. Nothing else reads that tensor.").arg(selected, tensor)
                            : Tr::tr("%1 will read a copy of %2, while %3 will keep reading the original.")
                                  .arg(selected, tensor, namesOf(m_model, nodesOf(swap.others))),
                        joined({swap.tensor.node}, nodesOf(swap.peers)));
    }

    // S9, S10
    void createCopyOut(Swap& swap)
    {
        const NodeId producer = swap.tensor.node;
        insertCopyOut(m_rewriter, swap);
        m_rewriter.step("S9",
                        Tr::tr("The copy to the host, %1, goes between %2 and %3.")
                            .arg(name(swap.copyOut), name(producer), namesOf(m_model, nodesOf(swap.selected))),
                        {swap.copyOut, producer});

        if (const std::vector<NodeId> targets = moveControlOutputs(m_rewriter, producer, swap.copyOut);
            !targets.empty()) {
            m_rewriter.step("S10",
                            Tr::tr("%1 waited for %2, and will now wait for the copy to the host instead.")
                                .arg(namesOf(m_model, targets), name(producer)),
                            joined({swap.copyOut}, targets));
        }
    }

    // S11
    void runCopyOutEarly(const Swap& swap)
    {
        if (swap.others.empty()) {
            m_rewriter.step("S11",
                            Tr::tr("No other node reads %1, so none is made to wait for the copy to the host.")
                                .arg(nameOf(m_model, swap.tensor)),
                            {swap.copyOut});
        }
        m_defects.checkPeerOrder(swap);
        for (const Endpoint peer : peersThatWait(swap)) {
            m_defects.checkParallelEdge(swap, peer.node);
            m_rewriter.addControlEdge(swap.copyOut, peer.node);
            m_rewriter.setAttribute(peer.node, "_force_attach_stream", {true});
            m_rewriter.step(
                "S11",
                Tr::tr("%1 now waits for the copy to the host, so that the copy runs early.").arg(name(peer.node)),
                {peer.node, swap.copyOut});
        }
    }

    // S12, S18
    void describeCopy(NodeId copy, CopyKind kind)
    {
        const bool toHost = kind == CopyKind::DeviceToHost;
        for (const AttributePtr& attribute : copyAttributes(kind)) {
            m_rewriter.setAttribute(copy, attribute->key, attribute->value);
        }
        m_rewriter.step(toHost ? "S12" : "S18",
                        (toHost ? Tr::tr("%1 is marked device to host (D2H): its output lies in host memory.")
                                : Tr::tr("%1 is marked host to device (H2D): its input lies in host memory."))
                            .arg(name(copy)),
                        {copy});
    }

    // S13, S14
    void createCopyIn(Swap& swap)
    {
        m_rewriter.step("S13",
                        Tr::tr("One copy back, named %1, will serve %2.")
                            .arg(printable(nameOfCopyIn(m_model, swap)), namesOf(m_model, nodesOf(swap.selected))),
                        joined({swap.copyOut}, nodesOf(swap.selected)));
        if (m_model.node(swap.copyOut).graph != rootGraph) {
            m_defects.reportSwapInSubgraph(swap);
            m_rewriter.refuse(
                "S14",
                Tr::tr("The copy back must follow %1 in the root graph, but that node is in a subgraph. The "
                       "pass fails and leaves its edits behind.")
                    .arg(name(swap.copyOut)),
                {swap.copyOut});
        }
        insertCopyIn(m_rewriter, swap);
        m_rewriter.step(
            "S14",
            Tr::tr("The copy back is placed after the copy to the host. Both carry the id of %1, which is %2.")
                .arg(name(swap.tensor.node), idOf(swap.copyIn)),
            {swap.copyIn});
    }

    // S15
    void rewireConsumers(const Swap& swap)
    {
        for (const Endpoint input : swap.selected) {
            const std::vector<NodeId> sources = rewireConsumer(m_rewriter, swap, input);
            if (input == swap.selected.back()) {
                m_defects.checkCycle(swap);
            }
            m_rewriter.step("S15",
                            sources.empty()
                                ? Tr::tr("Input %1 now reads the copy back.").arg(nameOf(m_model, input))
                                : Tr::tr("Input %1 now reads the copy back, which takes over the wait for %2.")
                                      .arg(nameOf(m_model, input), namesOf(m_model, sources)),
                            {swap.copyIn, input.node});
        }
    }

    // S16
    void findTrigger(Swap& swap)
    {
        const std::vector<TriggerCandidate> candidates = chooseTrigger(m_model, m_reachability, swap);
        // Swapping every input of a wide node would otherwise take a step for each pair of them.
        constexpr std::size_t mostExplained = 8;
        std::map<Obstacle, int> others;
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const auto [candidate, obstacle] = candidates[index];
            if (obstacle == Obstacle::None) {
                m_defects.checkIdZero(swap, candidate);
            }
            if (index < mostExplained || candidate == swap.trigger) {
                const QString verdict = candidate == swap.trigger    ? Tr::tr("id %1, wins")
                                        : obstacle == Obstacle::None ? Tr::tr("id %1")
                                                                     : Tr::tr("id %1, ruled out");
                m_rewriter.note(Tr::tr("Trigger candidates"), name(candidate), verdict.arg(idOf(candidate)), candidate);
                m_rewriter.step("S16", explainCandidate(candidate, obstacle, swap.trigger), {candidate, swap.copyIn});
            } else {
                ++others[obstacle];
            }
        }
        if (!others.empty()) {
            m_rewriter.step("S16",
                            Tr::tr("The other candidates lose too: %1 by their id, %2 by a stream label, and %3 "
                                   "because they depend on the copy back.")
                                .arg(others[Obstacle::None])
                                .arg(others[Obstacle::StreamLabel])
                                .arg(others[Obstacle::Cycle]),
                            {swap.copyIn});
        }
        if (candidates.empty()) {
            m_rewriter.step("S16",
                            Tr::tr("There is no candidate for a trigger: only the copy back leads to %1.")
                                .arg(namesOf(m_model, nodesOf(swap.selected))),
                            joined({swap.copyIn}, nodesOf(swap.selected)));
        }
    }

    QString explainCandidate(NodeId candidate, Obstacle obstacle, NodeId trigger) const
    {
        if (obstacle == Obstacle::StreamLabel) {
            return Tr::tr("%1 cannot be the trigger: it has the stream label \"%2\".")
                .arg(name(candidate), printable(streamLabelOf(m_model, candidate)));
        }
        if (obstacle == Obstacle::Cycle) {
            return Tr::tr("%1 cannot be the trigger: it depends on the copy back, so that would close a cycle.")
                .arg(name(candidate));
        }
        if (m_model.node(candidate).sortId == 0) {
            return Tr::tr("%1 cannot be the trigger: its id is 0, and GE wants a higher one.").arg(name(candidate));
        }
        if (candidate == trigger) {
            return Tr::tr("%1 wins as the trigger: of the nodes that qualify, it has the highest id, %2.")
                .arg(name(candidate), idOf(candidate));
        }
        if (m_model.node(candidate).sortId == m_model.node(trigger).sortId) {
            return Tr::tr("%1 loses to %2: both have id %3, and that one was met first.")
                .arg(name(candidate), name(trigger), idOf(trigger));
        }
        return Tr::tr("%1 loses to %2: its id, %3, is below %4.")
            .arg(name(candidate), name(trigger), idOf(candidate), idOf(trigger));
    }

    // S17
    void runCopyInLate(const Swap& swap)
    {
        m_defects.checkTrigger(swap);
        if (swap.trigger == none) {
            m_rewriter.step("S17",
                            Tr::tr("Without a trigger, no edge is added to hold the copy back until it is needed."),
                            {swap.copyIn});
        } else if (!tieToTrigger(m_rewriter, swap)) {
            m_rewriter.step("S17",
                            Tr::tr("The copy back already waits for %1, so no edge is added.").arg(name(swap.trigger)),
                            {swap.copyIn, swap.trigger});
        } else {

            m_rewriter.step("S17",
                            Tr::tr("%1 now triggers the copy back, which keeps the tensor on the host until then.")
                                .arg(name(swap.trigger)),
                            {swap.copyIn, swap.trigger});
        }
    }

    // S19
    void finish(const std::vector<Swap>& swaps, const MemoryRules& rules, const MemoryProfile& before)
    {
        m_rewriter.beginItem(Tr::tr("Result"));
        SortResult next = sortLikeGe(m_model, m_sort.settings);
        m_rewriter.setResult("acyclic", {next.cycle.empty()});
        if (!next.cycle.empty()) {
            m_rewriter.step(
                "S19",
                Tr::tr(
                    "The pass succeeds, since it does not look for cycles. GE's next sort will fail on this one: %1.")
                    .arg(describeCycle(m_model, next.cycle)),
                next.cycle);
            return;
        }
        m_rewriter.step("S19",
                        Tr::tr("The pass ends with %n tensor(s) swapped. What that frees depends on GE's next sort.",
                               nullptr, static_cast<int>(swaps.size())));
        explainSwapEffects(m_rewriter, swaps, before, MemoryProfile(m_model, std::move(next.order), rules));
    }

    void noteProgress(const Swap& swap, const QString& state)
    {
        m_rewriter.note(Tr::tr("Tensors"), nameOf(m_model, swap.tensor), state, swap.tensor.node);
    }
    QString name(NodeId node) const { return nameOf(m_model, node); }
    QString idOf(NodeId node) const { return QString::number(m_model.node(node).sortId); }

    Rewriter& m_rewriter;
    const Model& m_model;
    const Options& m_options;
    std::string m_list;
    SortChoice m_sort;
    Reachability m_reachability;
    SwapDefects m_defects;
};

} // namespace

void runSwapSpacePass(Rewriter& rewriter, GraphId graph, const Options& options)
{
    SwapSpacePass(rewriter, options).run(graph);
}

} // namespace passlens
