#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/passes/batch/gears.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/partition/clustering.h"
#include "core/passes/partition/stacks.h"
#include "core/passes/partition/unknown_nodes.h"
#include "core/passes/passes.h"
#include "core/passes/sort_option.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <set>

namespace passlens {
namespace {

using Nodes = std::vector<NodeId>;

/// The loop of GE's dynamic-shape partitioner on one graph, with the data-flow pass inside it.
class Partitioner {
public:
    Partitioner(Rewriter& rewriter, GraphId graph, std::int64_t smallestKnown)
        : m_rewriter(rewriter), m_model(rewriter.model()), m_graph(graph), m_smallestKnown(smallestKnown)
    {
    }

    // P2, P9
    void run()
    {
        beginItem(Tr::tr("Round 1: clusters"));
        if (m_smallestKnown == -1) {
            m_rewriter.setGraphAttribute(m_graph, "_graph_unknown_flag", Value{true});
            m_rewriter.step("P7", Tr::tr("The limit for small clusters is -1, which makes the whole graph dynamic "
                                         "without any partitioning."));
            return;
        }
        std::vector<bool> unknown = findUnknownNodes();
        const bool isDynamic = std::ranges::contains(unknown, true);
        m_rewriter.setGraphAttribute(m_graph, "_dynamic_shape_partitioned", Value{isDynamic});
        if (!isDynamic) {
            m_rewriter.step("P2", Tr::tr("No node is unknown, so there are no clusters and the data-flow pass does not "
                                         "run. Mark a node as unknown to see what would happen."));
            return;
        }
        m_rewriter.setGraphAttribute(m_graph, "_graph_unknown_flag", Value{true});
        m_rewriter.step("P2", Tr::tr("Some nodes are unknown, so the graph is dynamic and will be partitioned."));
        while (true) {
            m_clusters = formClusters(m_rewriter, m_graph, unknown, m_smallestKnown);
            beginItem(Tr::tr("Round %1: stacks").arg(++m_runs));
            m_rewriter.note(Tr::tr("Counters"), Tr::tr("Runs of the pass"), QString::number(m_runs));
            if (!forceMixedStacks()) {
                return;
            }
            beginItem(Tr::tr("Round %1: clusters").arg(m_runs + 1));
            m_rewriter.step("P9",
                            Tr::tr("The clusters are thrown away, and formed again with the forced nodes as unknown."));
            unknown = findUnknownNodes();
        }
    }

    void reportResult() const
    {
        const auto namesIn = [this](const Nodes& nodes) {
            return listOf(ListKind::Text, nodes, [this](NodeId node) { return m_model.op(node).name; });
        };
        Nodes forced = allNodes(m_model);
        std::erase_if(forced,
                      [this](NodeId node) { return !m_model.op(node).attributes.isTrue(forceUnknownAttribute); });
        m_rewriter.setResult("pass_runs", {m_runs});
        m_rewriter.setResult("forced", namesIn(forced));
        m_rewriter.setResult("clusters", listOf(ListKind::Record, m_clusters, [&](const Cluster& cluster) {
                                 Record record;
                                 record.members.set("kind", {std::string(nameOf(cluster.kind))});
                                 record.members.set("nodes", namesIn(cluster.nodes));
                                 return record;
                             }));
    }

private:
    void beginItem(const QString& title)
    {
        m_rewriter.beginItem(m_graph == rootGraph ? title
                                                  : printable(m_model.graph(m_graph).header.name) + ", " + title);
    }

    // P1. A constant that feeds an unknown node is unknown too.
    std::vector<bool> findUnknownNodes()
    {
        UnknownNodes judge(m_model);
        std::map<UnknownNodes::Reason, Nodes> nodesByReason;
        std::vector<bool> unknown(m_model.nodeLimit());
        for (const NodeId node : m_model.directNodes(m_graph)) {
            if (const UnknownNodes::Reason reason = judge.reasonFor(node); reason != UnknownNodes::Reason::None) {
                nodesByReason[reason].push_back(node);
                unknown[node] = true;
                for (const EdgeId id : m_model.node(node).in) {
                    const Edge& edge = m_model.edge(id);
                    unknown[edge.from.node] =
                        unknown[edge.from.node] || (!edge.isControl() && isPlainConstant(m_model.op(edge.from.node)));
                }
            }
        }
        for (const auto& [reason, nodes] : nodesByReason) {
            m_rewriter.step(
                "P1", Tr::tr("Unknown, because %1: %2.").arg(UnknownNodes::explain(reason), namesOf(m_model, nodes)),
                nodes);
        }
        return unknown;
    }

    struct Stack {
        Nodes known;
        Nodes unknown;
        /// Stack operations in subgraphs.
        Nodes hidden;
        /// Of another type, or hidden.
        Nodes withoutStatus;
    };

    // F1, F2
    std::map<std::int64_t, Stack> findStacks() const
    {
        std::vector<bool> isInUnknownCluster(m_model.nodeLimit());
        for (const Cluster& cluster : m_clusters) {
            std::ranges::for_each(
                cluster.nodes, [&](NodeId node) { isInUnknownCluster[node] = cluster.kind == ClusterKind::Unknown; });
        }
        std::map<std::int64_t, Stack> stacks;
        for (const NodeId node : Subgraphs(m_model).nodesUnder(m_graph)) {
            if (const auto* handle = m_model.op(node).attributes.get<std::int64_t>(handleAttribute)) {
                Stack& stack = stacks[*handle];
                const bool isOperation = isStackOperation(m_model.op(node));
                const bool hasStatus = isOperation && m_model.node(node).graph == m_graph;
                (!hasStatus                 ? stack.withoutStatus
                 : isInUnknownCluster[node] ? stack.unknown
                                            : stack.known)
                    .push_back(node);
                stack.hidden.insert(stack.hidden.end(), isOperation && !hasStatus ? 1 : 0, node);
            }
        }
        return stacks;
    }

    // F1 to F5
    bool forceMixedStacks()
    {
        const std::map<std::int64_t, Stack> stacks = findStacks();
        m_rewriter.step("F1", Tr::tr("By their _data_flow_handle, the nodes form %n group(s).", nullptr,
                                     static_cast<int>(stacks.size())));
        UnknownNodes judge(m_model);
        bool anyMixed = false;
        for (const auto& [handle, stack] : stacks) {
            const QString number = QString::number(handle);
            const QString status = Tr::tr("%1 known, %2 unknown, %3 without a status")
                                       .arg(stack.known.size())
                                       .arg(stack.unknown.size())
                                       .arg(stack.withoutStatus.size());
            const Nodes members = joined(joined(stack.known, stack.unknown), stack.withoutStatus);
            m_rewriter.note(Tr::tr("Groups"), number, status, members.front());
            if (stack.known.empty() || stack.unknown.empty()) {
                checkHiddenMembers(stack, judge);
                m_rewriter.step("F2", Tr::tr("Group %1 is not divided: %2.").arg(number, status), members);
                continue;
            }
            anyMixed = true;
            checkHashOrder(stack);
            m_rewriter.step("F3",
                            Tr::tr("Group %1 is mixed: %2 in a known cluster, and %3 in an unknown one.")
                                .arg(number, namesOf(m_model, stack.known), namesOf(m_model, stack.unknown)),
                            members);
            const Nodes forced = joined(joined(stack.known, stack.unknown), stack.hidden);
            std::ranges::for_each(
                forced, [this](NodeId node) { m_rewriter.setAttribute(node, forceUnknownAttribute, {true}); });
            m_rewriter.step("F4",
                            Tr::tr("A stack cannot be half static, so these are forced to be unknown: %1.")
                                .arg(namesOf(m_model, forced)),
                            forced);
        }
        m_rewriter.step("F5", anyMixed ? Tr::tr("A group was mixed, so the pass asks for new clusters.")
                                       : Tr::tr("No group is mixed, so the clusters are final."));
        return anyMixed;
    }

    void checkHashOrder(const Stack& stack)
    {
        if (!stack.withoutStatus.empty()) {
            m_rewriter.report("Q16", Finding::Severity::Warning,
                              Tr::tr("GE compares this group with one member picked by hash order, and misses that it "
                                     "is mixed if it picks %1. Set _force_unknown_shape on %2 to be sure.")
                                  .arg(namesOf(m_model, stack.withoutStatus), namesOf(m_model, stack.known)),
                              joined(stack.known, stack.withoutStatus));
        }
    }

    void checkHiddenMembers(const Stack& stack, UnknownNodes& judge)
    {
        Nodes dynamic = stack.hidden;
        std::erase_if(dynamic, [&](NodeId node) { return judge.reasonFor(node) == UnknownNodes::Reason::None; });
        if (!dynamic.empty() && !stack.known.empty() && m_reported.insert(stack.known.front()).second) {
            m_rewriter.report("Q17", Finding::Severity::Warning,
                              Tr::tr("%1 is static and %2 is dynamic, but GE does not see that in a subgraph, so the "
                                     "stack stays divided. Set _force_unknown_shape on %1.")
                                  .arg(namesOf(m_model, stack.known), namesOf(m_model, dynamic)),
                              joined(stack.known, dynamic));
        }
    }

    Rewriter& m_rewriter;
    const Model& m_model;
    GraphId m_graph;
    std::int64_t m_smallestKnown;
    std::vector<Cluster> m_clusters;
    std::int64_t m_runs = 0;
    std::set<NodeId> m_reported;
};

void markUsersNodes(Rewriter& rewriter, const Options& options)
{
    const QStringList names = QString::fromStdString(options.text(unknownNodesOption)).split(u';', Qt::SkipEmptyParts);
    const auto byName =
        names.isEmpty() ? std::unordered_map<std::string_view, NodeId>() : nodesByName(rewriter.model());
    Nodes nodes;
    for (const QString& name : names) {
        const auto found = byName.find(name.toStdString());
        if (found == byName.end()) {
            rewriter.refuse("P1", OptionError(unknownNodesOption,
                                              Tr::tr("No node is named \"%1\".").arg(printable(name.toStdString()))));
        }
        nodes.push_back(found->second);
    }
    for (const NodeId node : nodes) {
        rewriter.setAttribute(node, forceUnknownAttribute, {true});
    }
    if (!nodes.empty()) {
        rewriter.step("P1",
                      Tr::tr("You marked these as unknown, so they get _force_unknown_shape: %1.")
                          .arg(namesOf(rewriter.model(), nodes)),
                      nodes);
    }
}

} // namespace

void runDynamicDataFlowPartitionerPass(Rewriter& rewriter, GraphId graph, const Options& options)
{
    rewriter.beginItem(Tr::tr("Prepare"));
    std::int64_t smallestKnown = 0;
    try {
        smallestKnown = options.integer(smallClusterOption, -1, std::numeric_limits<int>::max()).value_or(4);
    } catch (const OptionError& error) {
        rewriter.refuse("P7", error);
    }
    markUsersNodes(rewriter, options);
    const SortChoice sort = chooseSort(options);
    sortOrRefuse(rewriter, sort.settings, "P3");
    rewriter.step("P3", Tr::tr("The nodes are sorted. Sort mode: %1").arg(sort.explanation));

    // After MultiBatchClonePass, each gear's branch is partitioned as a graph of its own.
    for (const GraphId branch : gearBranches(rewriter.model())) {
        Partitioner(rewriter, branch, smallestKnown).run();
    }
    Partitioner root(rewriter, graph, smallestKnown);
    root.run();
    root.reportResult();
}

} // namespace passlens
