#include "core/graph/sorting.h"

#include "core/graph/operator_types.h"
#include "core/graph/queries.h"

#include <deque>
#include <list>
#include <queue>
#include <ranges>

namespace passlens {
namespace {

using Nodes = std::vector<NodeId>;

bool closesLoop(const Operator& op)
{
    return isOneOf(op.type, {"NextIteration", "RefNextIteration"});
}

/// Sorts one graph at a time. The tables are indexed by node and serve all graphs, which share no node.
class Sorter {
public:
    Sorter(const Model& model, SortSettings settings)
        : m_model(model), m_settings(settings), m_waiting(model.nodeLimit()), m_position(model.nodeLimit()),
          m_visited(model.nodeLimit())
    {
        for (NodeId node = 0; node < model.nodeLimit() && !m_hasLoops; ++node) {
            m_hasLoops = closesLoop(model.op(node));
        }
    }

    SortResult sort(const Nodes& nodes)
    {
        // The forward walk also finds cycles for the two backward modes.
        Nodes order = walkForward(nodes);
        if (order.size() < nodes.size()) {
            return {{}, findCycle(nodes)};
        }
        if (m_settings.mode == SortMode::Stable) {
            notePositions(nodes);
            return {postOrder(nodes, [this](NodeId a, NodeId b) { return m_position[a] < m_position[b]; })};
        }
        if (m_settings.mode == SortMode::ReverseDfs) {
            Nodes sinks;
            std::ranges::copy_if(nodes, std::back_inserter(sinks), [this](NodeId node) { return isSink(node); });
            return {delay(postOrder(sinks, [this](NodeId a, NodeId b) { return sizeKey(a) < sizeKey(b); }))};
        }
        return {m_settings.memoryPriority ? delay(order) : std::move(order)};
    }

private:
    template <typename Visit>
    void forEachNeighbour(std::span<const EdgeId> edges, Endpoint Edge::* end, Visit visit) const
    {
        for (const EdgeId id : edges) {
            if (const Edge& edge = m_model.edge(id); !m_hasLoops || !isLoopEdge(m_model, edge)) {
                visit((edge.*end).node);
            }
        }
    }

    Nodes predecessors(NodeId node) const
    {
        Nodes nodes;
        forEachNeighbour(m_model.node(node).in, &Edge::from, [&](NodeId source) { nodes.push_back(source); });
        return nodes;
    }

    bool isSink(NodeId node) const
    {
        return std::ranges::all_of(m_model.node(node).out,
                                   [this](EdgeId edge) { return isLoopEdge(m_model, m_model.edge(edge)); });
    }

    std::pair<double, std::string_view> sizeKey(NodeId node) const
    {
        double bytes = 0;
        for (const Port& port : m_model.op(node).outputs) {
            bytes += port.desc ? port.desc->byteSize().value_or(0) : 0;
        }
        return {bytes, m_model.op(node).name};
    }

    void notePositions(const Nodes& nodes)
    {
        for (int index = 0; index < std::ssize(nodes); ++index) {
            m_position[nodes[index]] = index;
        }
    }

    // T2
    Nodes findSources(const Nodes& nodes)
    {
        Nodes sources;
        for (const NodeId node : nodes) {
            forEachNeighbour(m_model.node(node).in, &Edge::from, [&](NodeId /*source*/) { ++m_waiting[node]; });
            if (m_waiting[node] == 0) {
                sources.push_back(node);
            }
        }
        std::ranges::stable_partition(sources, [this](NodeId node) {
            return isGraphInput(m_model.op(node)) || isOneOf(m_model.op(node).type, {"Input", "Send", "Recv"});
        });
        return sources;
    }

    // T3, T4, and the memory priority of T6
    Nodes walkForward(const Nodes& nodes)
    {
        using Priority = std::tuple<std::size_t, std::pair<double, std::string_view>, NodeId>;
        std::priority_queue<Priority, std::vector<Priority>, std::greater<>> byPriority;
        std::deque<NodeId> ready;
        const bool depthFirst = m_settings.mode != SortMode::Bfs;
        const auto add = [&](NodeId node) {
            if (m_settings.memoryPriority) {
                const auto consumers = m_model.node(node).out.size() - m_model.edgesFrom({node, controlPort}).size();
                byPriority.emplace(consumers, sizeKey(node), node);
            } else if (depthFirst) {
                ready.push_front(node);
            } else {
                ready.push_back(node);
            }
        };

        const Nodes sources = findSources(nodes);
        auto nextSource = sources.begin();
        if (depthFirst) {
            std::ranges::for_each(std::views::reverse(sources), add);
            nextSource = sources.end();
        }
        Nodes order;
        Nodes released;
        while (true) {
            if (!byPriority.empty()) {
                order.push_back(std::get<NodeId>(byPriority.top()));
                byPriority.pop();
            } else if (!ready.empty()) {
                order.push_back(ready.front());
                ready.pop_front();
            } else if (nextSource != sources.end()) {
                order.push_back(*nextSource++);
            } else {
                return order;
            }
            released.clear();
            forEachNeighbour(m_model.node(order.back()).out, &Edge::to, [&](NodeId successor) {
                if (--m_waiting[successor] == 0) {
                    released.push_back(successor);
                }
            });
            if (!depthFirst && released.size() > 1) {
                std::ranges::stable_sort(released, {}, [this](NodeId node) -> auto& { return m_model.op(node).name; });
            }
            std::ranges::for_each(released, add);
        }
    }

    // A node that is left over always waits for another one, so walking backwards must come round.
    Nodes findCycle(const Nodes& nodes)
    {
        const auto leftOver = [this](NodeId node) { return m_waiting[node] > 0; };
        Nodes path;
        NodeId node = *std::ranges::find_if(nodes, leftOver);
        while (!m_visited[node]) {
            m_visited[node] = true;
            path.push_back(node);
            const Nodes sources = predecessors(node);
            node = *std::ranges::find_if(sources, leftOver);
        }
        path.erase(path.begin(), std::ranges::find(path, node));
        std::reverse(path.begin() + 1, path.end());
        return path;
    }

    // T5, T6
    template <typename Before>
    Nodes postOrder(const Nodes& starts, Before before)
    {
        struct Visit {
            NodeId node;
            bool expanded;
        };
        Nodes order;
        std::vector<Visit> stack;
        for (const NodeId start : starts) {
            stack.push_back({start, false});
            while (!stack.empty()) {
                const Visit visit = stack.back();
                stack.pop_back();
                if (visit.expanded) {
                    order.push_back(visit.node);
                } else if (!m_visited[visit.node]) {
                    m_visited[visit.node] = true;
                    stack.push_back({visit.node, true});
                    Nodes sources = predecessors(visit.node);
                    std::ranges::stable_sort(sources, before);
                    std::ranges::for_each(std::views::reverse(sources),
                                          [&](NodeId node) { stack.push_back({node, false}); });
                }
            }
        }
        return order;
    }

    bool canBeDelayed(NodeId id, bool hasArrivals) const
    {
        const std::span<const EdgeId> in = m_model.node(id).in;
        const std::span data = in.first(in.size() - m_model.edgesInto({id, controlPort}).size());
        if (hasArrivals) {
            return data.size() == 1;
        }
        return !data.empty() && std::ranges::all_of(data, [this](EdgeId edge) {
            return isStorage(m_model.op(m_model.edge(edge).from.node));
        });
    }

    // T6
    Nodes delay(const Nodes& order)
    {
        notePositions(order);
        const int count = static_cast<int>(order.size());
        std::vector<std::list<NodeId>> arrivals(count);
        std::vector<bool> pinned(count);
        Nodes delayed;
        for (int index = 0; index < count; ++index) {
            const Node& node = m_model.node(order[index]);
            int earliest = count;
            forEachNeighbour(node.out, &Edge::to,
                             [&](NodeId next) { earliest = std::min(earliest, m_position[next]); });
            std::list<NodeId>& group = arrivals[index];
            const bool moves = earliest < count && earliest > index + 1 && !pinned[index] &&
                               canBeDelayed(order[index], !group.empty());
            group.push_back(order[index]);
            if (moves) {
                arrivals[earliest].splice(arrivals[earliest].begin(), group);
                pinned[earliest] = pinned[earliest] || node.out.size() > 1;
            } else {
                delayed.append_range(group);
            }
        }
        return delayed;
    }

    const Model& m_model;
    SortSettings m_settings;
    std::vector<int> m_waiting;
    std::vector<int> m_position;
    std::vector<bool> m_visited;
    /// Most graphs have none, which spares a look at the operator of each edge.
    bool m_hasLoops = false;
};

} // namespace

SortResult sortLikeGe(const Model& model, SortSettings settings)
{
    Sorter sorter(model, settings);
    std::vector<Nodes> nodesOfGraph;
    for (GraphId graph = 0; graph < model.graphCount(); ++graph) {
        SortResult sorted = sorter.sort(model.directNodes(graph));
        if (!sorted.cycle.empty()) {
            return sorted;
        }
        nodesOfGraph.push_back(std::move(sorted.order));
    }
    return {nestSubgraphs(model, nodesOfGraph)};
}

std::vector<NodeId> producersFirst(const Model& model, GraphId graph)
{
    Nodes order;
    std::vector<bool> seen(model.nodeLimit());
    std::vector<std::pair<NodeId, std::size_t>> path;
    const auto enter = [&](NodeId node) {
        if (!seen[node]) {
            seen[node] = true;
            path.emplace_back(node, 0);
        }
    };
    for (const NodeId start : model.directNodes(graph)) {
        for (enter(start); !path.empty();) {
            const std::span<const EdgeId> in = model.node(path.back().first).in;
            if (const std::size_t next = path.back().second++; next == in.size()) {
                order.push_back(path.back().first);
                path.pop_back();
            } else if (!isLoopEdge(model, model.edge(in[next]))) {
                enter(model.edge(in[next]).from.node);
            }
        }
    }
    return order;
}

bool isLoopEdge(const Model& model, const Edge& edge)
{
    return !edge.isControl() && closesLoop(model.op(edge.from.node));
}

} // namespace passlens
