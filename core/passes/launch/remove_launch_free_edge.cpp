#include "core/formats/limits.h"
#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/passes.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QSet>

#include <numeric>
#include <unordered_set>

namespace passlens {
namespace {

using Nodes = std::vector<NodeId>;

bool isFree(const Operator& op)
{
    return isOneOf(op.type, {"FreeMemory", "FreeMemHbm", "FreeBatchHbm", "FreeTensorMemory"});
}

bool makesHostMemory(const Operator& op)
{
    return isOneOf(
        op.type, {"AllocHostCpuOutputMemory", "AllocMemHost", "MakeSureTensorAtHost", "CopyD2H", "CopyTensorDataH2H"});
}

/// Keeps the order of first arrival.
struct NodeSet {
    Nodes list;
    std::unordered_set<NodeId> members;

    void add(NodeId node) { list.insert(list.end(), members.insert(node).second ? 1 : 0, node); }
};

class RemoveLaunchFreeEdge {
public:
    explicit RemoveLaunchFreeEdge(Rewriter& rewriter) : m_rewriter(rewriter), m_model(rewriter.model()) {}

    void run()
    {
        m_rewriter.beginItem(Tr::tr("Find the launches"));
        m_rewriter.step(
            "L1",
            Tr::tr("The pass runs as it would with MAX_RUNTIME_CORE_NUMBER above 1. By default GE leaves it out."));
        Nodes launches = allNodes(m_model);
        std::erase_if(launches, [this](NodeId node) { return m_model.op(node).type != "ExecuteOpLaunch"; });
        m_rewriter.step("L2",
                        Tr::tr("The graph has %n node(s) of type ExecuteOpLaunch. No other kind of launch counts.",
                               nullptr, static_cast<int>(launches.size())));
        for (const NodeId launch : launches) {
            m_rewriter.beginItem(name(launch));
            handle(launch);
        }
        m_rewriter.beginItem(Tr::tr("Keep the addresses"));
        std::ranges::for_each(m_accepted.list, [this](NodeId free) { retype(free); });

        m_rewriter.beginItem(Tr::tr("Result"));
        m_rewriter.setResult("changed", {!launches.empty()});
        if (!launches.empty() && !m_hasEdited) {
            m_rewriter.report(
                "Q13", Finding::Severity::Note,
                Tr::tr("GE reports a change and dumps RemoveLaunchFreeEdgeAfter, although it has edited nothing."),
                {launches.front()});
        }
        m_rewriter.step("L9", launches.empty() ? Tr::tr("Without a launch, the pass reports no change.")
                                               : Tr::tr("There was a launch, so the pass reports a change."));
    }

private:
    void handle(NodeId launch)
    {
        m_rewriter.clearNotes(Tr::tr("Frees of this launch"));
        // L3
        NodeSet frees;
        const std::span<const EdgeId> outgoing = m_model.edgesFrom({launch, controlPort});
        const std::vector<EdgeId> waits(outgoing.begin(), outgoing.end());
        for (const EdgeId edge : waits) {
            if (const NodeId target = m_model.edge(edge).to.node; isFree(m_model.op(target))) {
                frees.add(target);
            }
        }
        m_rewriter.step("L3",
                        frees.list.empty()
                            ? Tr::tr("No free waits for %1.").arg(name(launch))
                            : Tr::tr("These frees wait for %1: %2.").arg(name(launch), namesOf(m_model, frees.list)),
                        joined({launch}, frees.list));
        NodeSet producers;
        NodeSet accepted;
        for (const NodeId free : frees.list) {
            if (examine(free, producers)) {
                accepted.add(free);
                m_accepted.add(free);
            }
        }
        markProducers(producers.list);
        if (accepted.list.empty()) {
            return;
        }
        addCrossEdges(producers.list, accepted.list);
        // L7
        for (const EdgeId edge : waits) {
            if (accepted.members.contains(m_model.edge(edge).to.node)) {
                m_rewriter.removeEdge(edge);
            }
        }
        m_hasEdited = true;
        m_rewriter.step("L7",
                        Tr::tr("%1 no longer waits for the launch, so the host can release memory ahead of it.")
                            .arg(namesOf(m_model, accepted.list)),
                        joined({launch}, accepted.list));
    }

    // L4
    bool examine(NodeId free, NodeSet& producers)
    {
        Nodes passed;
        for (const EdgeId id : m_model.node(free).in) {
            const NodeId producer = m_model.edge(id).from.node;
            if (m_model.edge(id).isControl()) {
                break;
            }
            if (makesHostMemory(m_model.op(producer))) {
                reject(free, producer, passed);
                return false;
            }
            passed.push_back(producer);
            producers.add(producer);
        }
        m_rewriter.note(Tr::tr("Frees of this launch"), name(free), Tr::tr("accepted"), free);
        m_rewriter.step("L4", Tr::tr("%1 is accepted: none of its inputs is host memory.").arg(name(free)),
                        joined({free}, passed));
        return true;
    }

    void reject(NodeId free, NodeId host, const Nodes& passed)
    {
        if (!passed.empty()) {
            m_rewriter.report("Q11", Finding::Severity::Warning,
                              Tr::tr("GE leaves %1 alone, but still marks %2 and makes the other frees wait for it, "
                                     "which can delay them. Giving the host buffer input 0 avoids that.")
                                  .arg(name(free), namesOf(m_model, passed)),
                              joined(passed, {free}));
        }
        m_rewriter.note(Tr::tr("Frees of this launch"), name(free), Tr::tr("host memory"), free);
        m_rewriter.step("L4", Tr::tr("%1 keeps waiting: it releases host memory from %2.").arg(name(free), name(host)),
                        {free, host});
    }

    // L5
    void markProducers(const Nodes& producers)
    {
        constexpr const char* mark = "remove_launch_free_edge_alloc";
        for (const NodeId producer : producers) {
            m_hasEdited = m_hasEdited || !m_model.op(producer).attributes.find(mark);
            m_rewriter.setAttribute(producer, mark, {std::int64_t{1}});
        }
        if (!producers.empty()) {
            m_rewriter.step("L5",
                            Tr::tr("These are marked, so that copies of their buffers stay in launch order: %1.")
                                .arg(namesOf(m_model, producers)),
                            producers);
        }
    }

    // L6
    void addCrossEdges(const Nodes& producers, const Nodes& frees)
    {
        checkRoomFor(producers.size() * frees.size(), frees);
        const QSet<std::pair<NodeId, NodeId>> linked = linksBetween(producers, frees);
        int added = 0;
        for (const NodeId producer : producers) {
            m_rewriter.control().checkpoint();
            for (const NodeId free : frees) {
                if (!linked.contains({producer, free})) {
                    m_rewriter.addControlEdge(producer, free);
                    ++added;
                }
            }
        }
        m_rewriter.step(
            "L6",
            added == 0
                ? Tr::tr("Each of these frees already waits for each of the allocations.")
                : Tr::tr("With %n new edge(s), no buffer of this launch is released until all of them are allocated.",
                         nullptr, added),
            frees);
    }

    /// These, and some others. Either side can hold a hub, so the one with fewer edges is walked.
    QSet<std::pair<NodeId, NodeId>> linksBetween(const Nodes& producers, const Nodes& frees) const
    {
        const auto edgeCount = [this](const Nodes& nodes, EdgeList Node::* side) {
            return std::transform_reduce(nodes.begin(), nodes.end(), qsizetype{0}, std::plus(),
                                         [&](NodeId node) { return (m_model.node(node).*side).size(); });
        };
        const bool walksProducers = edgeCount(producers, &Node::out) < edgeCount(frees, &Node::in);
        QSet<std::pair<NodeId, NodeId>> links;
        for (const NodeId node : walksProducers ? producers : frees) {
            for (const EdgeId edge : walksProducers ? m_model.node(node).out : m_model.node(node).in) {
                links.insert({m_model.edge(edge).from.node, m_model.edge(edge).to.node});
            }
        }
        return links;
    }

    /// A Concat of a few thousand tensors makes millions of edges.
    void checkRoomFor(std::size_t edges, const Nodes& frees)
    {
        if (m_model.edgeLimit() + edges > limits::edges) {
            m_rewriter.refuse(inputRule,
                              Tr::tr("GE would add up to %L1 edges for this launch, and PassLens can hold %L2 in all.")
                                  .arg(edges)
                                  .arg(limits::edges),
                              {frees.front()});
        }
    }

    // L8
    void retype(NodeId free)
    {
        Operator op = m_model.op(free);
        const QString before = name(free);
        if (op.type == "FreeTensorMemory") {
            m_rewriter.report("Q12", Finding::Severity::Warning,
                              Tr::tr("%1 no longer waits for its launch and does not keep the address either, so the "
                                     "launch may find it gone. Newer releases leave such a free alone.")
                                  .arg(before),
                              {free});
            m_rewriter.step("L8", Tr::tr("%1 keeps its type, which has no variant that holds the address.").arg(before),
                            {free});
            return;
        }
        op.type += "HoldAddr";
        op.name = op.type + '_' + op.name;
        const QString type = printable(op.type);
        m_rewriter.setOperator(free, OperatorSet::Part::NameAndType, std::move(op));
        m_rewriter.step(
            "L8",
            Tr::tr("%1 becomes a %2, which returns the block but leaves its address readable for the launch.")
                .arg(before, type),
            {free});
    }

    QString name(NodeId node) const { return nameOf(m_model, node); }

    Rewriter& m_rewriter;
    const Model& m_model;
    NodeSet m_accepted;
    bool m_hasEdited = false;
};

} // namespace

void runRemoveLaunchFreeEdge(Rewriter& rewriter, GraphId /*graph*/, const Options& /*options*/)
{
    RemoveLaunchFreeEdge(rewriter).run();
}

} // namespace passlens
