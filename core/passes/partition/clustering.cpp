#include "core/passes/partition/clustering.h"

#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/sorting.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/partition/cluster_graph.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

std::vector<std::vector<int>> predecessorsIn(const Model& model, const std::vector<NodeId>& nodes)
{
    std::vector<int> vertexOf(model.nodeLimit());
    for (int vertex = 0; vertex < std::ssize(nodes); ++vertex) {
        vertexOf[nodes[vertex]] = vertex;
    }
    std::vector<std::vector<int>> predecessors(nodes.size());
    for (const NodeId node : nodes) {
        for (const EdgeId id : model.node(node).in) {
            if (!isLoopEdge(model, model.edge(id))) {
                predecessors[vertexOf[node]].push_back(vertexOf[model.edge(id).from.node]);
            }
        }
    }
    return predecessors;
}

class Clustering {
public:
    Clustering(Rewriter& rewriter, GraphId graph)
        : m_rewriter(rewriter), m_model(rewriter.model()), m_nodes(m_model.directNodes(graph)),
          m_graph(predecessorsIn(m_model, m_nodes))
    {
    }

    std::vector<Cluster> run(const std::vector<bool>& unknown, std::int64_t smallestKnown)
    {
        m_rewriter.clearNotes(Tr::tr("Clusters"));
        classify(unknown);
        mergeControlFlowGroups();
        mergeUnknownWithPaths();
        mergeNeighbours(ClusterKind::Known, "P5");
        joinInputs();
        demoteSmallClusters(smallestKnown);
        mergeNeighbours(ClusterKind::Unknown, "P8");

        std::vector<Cluster> clusters;
        for (const std::vector<int>& vertices : partition()) {
            if (m_kinds[vertices.front()] != ClusterKind::Input) {
                clusters.push_back({m_kinds[vertices.front()], nodesAt(vertices)});
            }
        }
        if (!m_inputs.empty()) {
            clusters.push_back({ClusterKind::Input, nodesAt(m_inputs)});
        }
        return clusters;
    }

private:
    // P3
    void classify(const std::vector<bool>& unknown)
    {
        for (const NodeId node : m_nodes) {
            const Operator& op = m_model.op(node);
            const bool hasDataInput = m_model.node(node).in.size() > std::ssize(m_model.edgesInto({node, controlPort}));
            const bool isStage = op.type == "PartitionedCall" && op.attributes.find("_stage_level");
            const ClusterKind kind = isGraphInput(op) && !hasDataInput                      ? ClusterKind::Data
                                     : isPlainConstant(op) && m_model.node(node).in.empty() ? ClusterKind::Input
                                     : op.type == "NetOutput"                               ? ClusterKind::NetOutput
                                     : isStage                                              ? ClusterKind::Stage
                                     : unknown[node]                                        ? ClusterKind::Unknown
                                                                                            : ClusterKind::Known;
            m_kinds.push_back(kind);
            m_rewriter.setGroup(node, kind == ClusterKind::Known || kind == ClusterKind::Unknown ? nameOf(kind) : "");
        }
        m_shownSize.assign(m_nodes.size(), 1);
        m_rewriter.step("P3", Tr::tr("Each node starts as a cluster of its own: %1 known and %2 unknown, besides "
                                     "inputs, constants and outputs.")
                                  .arg(std::ranges::count(m_kinds, ClusterKind::Known))
                                  .arg(std::ranges::count(m_kinds, ClusterKind::Unknown)));
    }

    // P3
    void mergeControlFlowGroups()
    {
        std::map<std::int64_t, int> firstOfGroup;
        for (int vertex = 0; vertex < std::ssize(m_nodes); ++vertex) {
            if (const auto* group = m_model.op(m_nodes[vertex]).attributes.get<std::int64_t>("_control_flow_group")) {
                mergeWithPaths(firstOfGroup.emplace(*group, vertex).first->second, vertex);
            }
        }
        showMerged(
            "P3",
            Tr::tr("These share a control-flow group, or lie between nodes that do, and form cluster \"%1\": %2."));
    }

    // P4
    void mergeUnknownWithPaths()
    {
        for (const int cluster : clustersOfKind(ClusterKind::Unknown)) {
            m_rewriter.control().checkpoint();
            std::vector<int> sources = m_graph.predecessorsOf(cluster);
            std::erase_if(sources, [this](int source) { return m_kinds[source] != ClusterKind::Unknown; });
            for (const int source : sources) {
                mergeWithPaths(source, cluster);
            }
        }
        if (!showMerged("P4", Tr::tr("Unknown neighbours merge into cluster \"%1\": %2."))) {
            m_rewriter.step("P4", Tr::tr("No two unknown clusters are neighbours, so none merge."));
        }
    }

    void mergeWithPaths(int a, int b)
    {
        bool isUnknown = kindAt(a) == ClusterKind::Unknown || kindAt(b) == ClusterKind::Unknown;
        m_graph.mergeWithPaths(a, b, [&](int between) {
            isUnknown = isUnknown || m_kinds[between] == ClusterKind::Unknown;
            return m_kinds[between] != ClusterKind::Stage;
        });
        if (a != b && m_graph.clusterOf(a) == m_graph.clusterOf(b)) {
            m_kinds[m_graph.clusterOf(a)] = isUnknown ? ClusterKind::Unknown : ClusterKind::Known;
        }
    }

    // P5, P8
    void mergeNeighbours(ClusterKind kind, const char* rule)
    {
        std::vector<std::pair<int, int>> refused;
        for (const int cluster : clustersOfKind(kind)) {
            m_rewriter.control().checkpoint();
            for (const int source : m_graph.predecessorsOf(cluster)) {
                if (kindAt(source) == kind && !m_graph.tryMerge(source, cluster)) {
                    refused.emplace_back(source, cluster);
                }
            }
        }
        const bool merged =
            showMerged(rule, kind == ClusterKind::Known ? Tr::tr("Known neighbours merge into cluster \"%1\": %2.")
                                                        : Tr::tr("Unknown neighbours merge into cluster \"%1\": %2."));
        std::erase_if(refused, [this](const auto& pair) {
            return m_graph.clusterOf(pair.first) == m_graph.clusterOf(pair.second);
        });
        constexpr std::size_t mostExplained = 8;
        for (const auto& [source, cluster] : std::span(refused).first(std::min(refused.size(), mostExplained))) {
            m_rewriter.step(rule,
                            Tr::tr("The clusters of %1 and %2 stay apart: a path between them runs through a third.")
                                .arg(nameOf(m_model, m_nodes[source]), nameOf(m_model, m_nodes[cluster])),
                            {m_nodes[cluster], m_nodes[source]});
        }
        if (!merged && refused.empty()) {
            m_rewriter.step(rule, kind == ClusterKind::Known
                                      ? Tr::tr("No two known clusters are neighbours, so none merge.")
                                      : Tr::tr("No two unknown clusters are neighbours, so none merge."));
        }
    }

    // P6. They have no predecessors, so one cluster of them would change no later decision.
    void joinInputs()
    {
        for (int vertex = 0; vertex < std::ssize(m_nodes); ++vertex) {
            if (m_kinds[vertex] == ClusterKind::Input) {
                m_inputs.push_back(vertex);
                m_rewriter.setGroup(m_nodes[vertex], nameOf(ClusterKind::Input));
            }
        }
        if (!m_inputs.empty()) {
            m_rewriter.step(
                "P6", Tr::tr("The constants become one input cluster: %1.").arg(namesOf(m_model, nodesAt(m_inputs))));
        }
    }

    // P7
    void demoteSmallClusters(std::int64_t smallestKnown)
    {
        for (const std::vector<int>& vertices : partition()) {
            if (m_kinds[vertices.front()] == ClusterKind::Known && std::ssize(vertices) < smallestKnown) {
                std::ranges::for_each(vertices, [this](int vertex) { m_kinds[vertex] = ClusterKind::Unknown; });
                show(vertices);
                m_rewriter.step("P7",
                                Tr::tr("The known cluster of %1 has fewer than %2 nodes, so it becomes unknown.")
                                    .arg(namesOf(m_model, nodesAt(vertices)), QString::number(smallestKnown)),
                                nodesAt(vertices));
            }
        }
    }

    /// A step for each cluster that has grown. Returns whether one has.
    bool showMerged(const char* rule, const QString& pattern)
    {
        bool any = false;
        for (const std::vector<int>& vertices : partition()) {
            if (m_shownSize[vertices.front()] == vertices.size()) {
                continue;
            }
            any = true;
            const ClusterKind kind = kindAt(vertices.front());
            std::vector<NodeId> dragged;
            for (const int vertex : vertices) {
                m_kinds[vertex] = kind;
                if (kind == ClusterKind::Unknown && !m_model.op(m_nodes[vertex]).group.starts_with(nameOf(kind))) {
                    dragged.push_back(m_nodes[vertex]);
                }
            }
            const QString text = pattern.arg(show(vertices), namesOf(m_model, nodesAt(vertices)));
            dragged.empty()
                ? m_rewriter.step(rule, text, {m_nodes[vertices.front()]})
                : m_rewriter.step(
                      rule,
                      text + u' ' +
                          Tr::tr("That drags along the known nodes between them: %1.").arg(namesOf(m_model, dragged)),
                      dragged);
        }
        return any;
    }

    /// Gives the cluster a new name, and returns it.
    QString show(const std::vector<int>& vertices)
    {
        const ClusterKind kind = m_kinds[vertices.front()];
        const std::string name = nameOf(kind) + (' ' + std::to_string(++m_lastNumber[kind]));
        std::string_view previous;
        for (const int vertex : vertices) {
            if (const std::string& old = m_model.op(m_nodes[vertex]).group; std::exchange(previous, old) != old) {
                m_rewriter.note(Tr::tr("Clusters"), QString::fromStdString(old), {});
            }
            m_rewriter.setGroup(m_nodes[vertex], name);
            m_shownSize[vertex] = vertices.size();
        }
        m_rewriter.note(Tr::tr("Clusters"), QString::fromStdString(name),
                        Tr::tr("%n node(s)", nullptr, static_cast<int>(vertices.size())), m_nodes[vertices.front()]);
        return QString::fromStdString(name);
    }

    std::vector<int> clustersOfKind(ClusterKind kind)
    {
        std::vector<int> clusters = m_graph.reorder();
        std::erase_if(clusters, [&](int cluster) { return m_kinds[cluster] != kind; });
        return clusters;
    }

    /// The vertices of each cluster, in the order of the nodes.
    std::vector<std::vector<int>> partition()
    {
        std::vector<std::vector<int>> parts;
        std::vector<int> partOf(m_nodes.size(), none);
        for (int vertex = 0; vertex < std::ssize(m_nodes); ++vertex) {
            int& part = partOf[m_graph.clusterOf(vertex)];
            if (part == none) {
                part = static_cast<int>(parts.size());
                parts.emplace_back();
            }
            parts[part].push_back(vertex);
        }
        return parts;
    }

    ClusterKind kindAt(int vertex) { return m_kinds[m_graph.clusterOf(vertex)]; }

    std::vector<NodeId> nodesAt(std::vector<int> vertices) const
    {
        std::ranges::transform(vertices, vertices.begin(), [this](int vertex) { return m_nodes[vertex]; });
        return vertices;
    }

    Rewriter& m_rewriter;
    const Model& m_model;
    /// This, m_kinds and m_shownSize are indexed by vertex.
    std::vector<NodeId> m_nodes;
    ClusterGraph m_graph;
    /// During a phase, it is up to date only for the vertex that a cluster goes by.
    std::vector<ClusterKind> m_kinds;
    std::vector<std::size_t> m_shownSize;
    std::vector<int> m_inputs;
    std::map<ClusterKind, int> m_lastNumber;
};

} // namespace

const char* nameOf(ClusterKind kind)
{
    return std::array{"data", "input", "netoutput", "stage", "unknown", "known"}.at(static_cast<int>(kind));
}

std::vector<Cluster> formClusters(Rewriter& rewriter, GraphId graph, const std::vector<bool>& unknown,
                                  std::int64_t smallestKnown)
{
    return Clustering(rewriter, graph).run(unknown, smallestKnown);
}

} // namespace passlens
