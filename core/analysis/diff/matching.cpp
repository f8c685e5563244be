#include "core/analysis/diff/matching.h"

#include "core/analysis/diff/structure_matcher.h"
#include "core/graph/queries.h"
#include "core/support/tr.h"

#include <QHash>

#include <map>
#include <unordered_map>

namespace passlens {
namespace {

bool shareANeighbour(const Model& before, NodeId old, const Model& after, NodeId node)
{
    const auto agree = [&](std::span<const EdgeId> was, std::span<const EdgeId> is, Endpoint Edge::* end) {
        return !was.empty() && std::ranges::any_of(is, [&](EdgeId edge) {
            return after.op((after.edge(edge).*end).node).name == before.op((before.edge(was.front()).*end).node).name;
        });
    };
    return agree(before.node(old).in, after.node(node).in, &Edge::from) ||
           agree(before.node(old).out, after.node(node).out, &Edge::to);
}

std::vector<std::string_view> originalNames(const Operator& op)
{
    std::vector<std::string_view> names;
    if (const List* list = op.attributes.get<List>("_datadump_original_op_names")) {
        for (const Value& item : list->items) {
            if (const auto* name = item.get<std::string>()) {
                names.emplace_back(*name);
            }
        }
    }
    return names;
}

class Matcher {
public:
    Matcher(const Model& before, const Model& after)
        : m_before(before), m_after(after),
          m_matching{std::vector(before.graphCount(), none), std::vector(before.nodeLimit(), none),
                     std::vector(after.nodeLimit(), none),   std::vector(after.nodeLimit(), MatchedBy::Nothing),
                     std::vector(before.nodeLimit(), none),  std::vector(after.nodeLimit(), none)}
    {
    }

    Matching run() &&
    {
        matchGraphs();
        for (const GraphId graph : m_before.graphs()) {
            if (m_matching.newGraphOf[graph] != none) {
                matchByName(m_before.directNodes(graph), m_after.directNodes(m_matching.newGraphOf[graph]));
            }
        }
        if (!m_before.isPyPto) { // op magics repeat from function to function, while GE moves nodes between graphs
            matchByName(unmatched(m_before, m_matching.newOf), unmatched(m_after, m_matching.oldOf));
        }
        if (!unmatched(m_before, m_matching.newOf).empty() || !unmatched(m_after, m_matching.oldOf).empty()) {
            matchByOriginalNames();
            matchByStructure(m_before, m_after, m_matching);
        }
        return std::move(m_matching);
    }

private:
    static std::vector<NodeId> unmatched(const Model& model, const std::vector<NodeId>& partnerOf)
    {
        std::vector<NodeId> nodes;
        for (NodeId node = 0; node < model.nodeLimit(); ++node) {
            if (partnerOf[node] == none && model.node(node).present) {
                nodes.push_back(node);
            }
        }
        return nodes;
    }

    /// The roots are partners whatever their names. Subgraphs that share a name pair up in their order.
    void matchGraphs()
    {
        std::multimap<std::string_view, GraphId> left;
        for (const GraphId graph : m_after.graphs()) {
            if (graph != rootGraph) {
                left.emplace(m_after.graph(graph).header.name, graph);
            }
        }
        for (const GraphId old : m_before.graphs()) {
            if (old == rootGraph) {
                m_matching.newGraphOf[old] = rootGraph;
            } else if (const auto [first, end] = left.equal_range(m_before.graph(old).header.name); first != end) {
                m_matching.newGraphOf[old] = first->second;
                left.erase(first);
            }
        }
    }

    /// A name that stands twice on either side says nothing.
    void matchByName(const std::vector<NodeId>& oldNodes, const std::vector<NodeId>& newNodes)
    {
        constexpr NodeId several = -2;
        QHash<QByteArrayView, std::pair<NodeId, NodeId>> byName;
        byName.reserve(std::ssize(oldNodes));
        for (const NodeId old : oldNodes) {
            const qsizetype size = byName.size();
            auto& entry = byName[m_before.op(old).name];
            entry = {byName.size() > size ? old : several, none};
        }
        for (const NodeId node : newNodes) {
            if (const auto entry = byName.find(m_after.op(node).name); entry != byName.end()) {
                entry->second = entry->second == none ? node : several;
            }
        }
        for (const auto& [old, node] : std::as_const(byName)) {
            if (old >= 0 && node >= 0 &&
                (!hasGeneratedName(m_before.op(old)) || shareANeighbour(m_before, old, m_after, node))) {
                m_matching.link(old, node, MatchedBy::Name);
            }
        }
    }

    /// Pairs of an old and a new node, where one's original names hold the other's name or one of its original names.
    std::vector<std::pair<NodeId, NodeId>> relatives() const
    {
        constexpr std::size_t mostPerName = 16;
        std::unordered_map<std::string_view, std::vector<NodeId>> byOrigin;
        std::unordered_map<std::string_view, std::vector<NodeId>> byOriginOrName;
        const auto add = [](std::vector<NodeId>& nodes, NodeId old) {
            nodes.insert(nodes.end(), nodes.size() < mostPerName ? 1 : 0, old);
        };
        const std::vector<NodeId> newNodes = allNodes(m_after);
        const bool hasHeirs =
            std::ranges::any_of(newNodes, [this](NodeId node) { return !originalNames(m_after.op(node)).empty(); });
        for (const NodeId old : allNodes(m_before)) {
            for (const std::string_view name : originalNames(m_before.op(old))) {
                add(byOrigin[name], old);
                add(byOriginOrName[name], old);
            }
            if (hasHeirs) {
                add(byOriginOrName[m_before.op(old).name], old);
            }
        }
        std::vector<std::pair<NodeId, NodeId>> pairs;
        for (const NodeId node : newNodes) {
            const auto pairWith = [&](NodeId old) { pairs.emplace_back(old, node); };
            for (const std::string_view name : originalNames(m_after.op(node))) {
                std::ranges::for_each(byOriginOrName[name], pairWith);
            }
            // The second graph is then the earlier stage.
            if (m_matching.oldOf[node] == none && !hasGeneratedName(m_after.op(node))) {
                std::ranges::for_each(byOrigin[m_after.op(node).name], pairWith);
            }
        }
        return pairs;
    }

    void matchByOriginalNames()
    {
        const auto forEachOrigin = [this, pairs = relatives()](const auto& visit) {
            for (const auto& [old, node] : pairs) {
                visit(old, node, m_matching.newOf[old] == none, m_matching.oldOf[node] == none);
            }
        };
        for (const bool needsSameType : {true, false}) {
            forEachOrigin([&](NodeId old, NodeId node, bool oldIsFree, bool newIsFree) {
                if (oldIsFree && newIsFree && (!needsSameType || m_before.op(old).type == m_after.op(node).type)) {
                    m_matching.link(old, node, MatchedBy::OriginalNames);
                }
            });
        }
        forEachOrigin([&](NodeId old, NodeId node, bool oldIsFree, bool newIsFree) {
            m_matching.absorbedBy[old] = oldIsFree ? node : none;
            m_matching.splitFrom[node] = newIsFree ? old : none;
        });
    }

    const Model& m_before;
    const Model& m_after;
    Matching m_matching;
};

} // namespace

void Matching::link(NodeId old, NodeId node, MatchedBy reason)
{
    newOf[old] = node;
    oldOf[node] = old;
    how[node] = reason;
    absorbedBy[old] = splitFrom[node] = none;
}

Matching Matching::inverted(const Model& after) const
{
    Matching back{std::vector(after.graphCount(), none),         oldOf,     newOf,
                  std::vector(newOf.size(), MatchedBy::Nothing), splitFrom, absorbedBy};
    for (GraphId old = 0; old < std::ssize(newGraphOf); ++old) {
        if (newGraphOf[old] != none) {
            back.newGraphOf[newGraphOf[old]] = old;
        }
    }
    std::ranges::transform(newOf, back.how.begin(),
                           [this](NodeId node) { return node == none ? MatchedBy::Nothing : how[node]; });
    return back;
}

bool hasGeneratedName(const Operator& op)
{
    return op.name.starts_with("dynamic_const_") || op.name.starts_with("trans_");
}

Matching matchNodes(const Model& before, const Model& after)
{
    return Matcher(before, after).run();
}

QString describeMatch(MatchedBy how, const Model& model)
{
    switch (how) {
    case MatchedBy::Name:
        return model.isPyPto ? Tr::tr("by op magic") : Tr::tr("by name");
    case MatchedBy::OriginalNames:
        return Tr::tr("by original names");
    case MatchedBy::Folding:
        return Tr::tr("as a folded constant");
    case MatchedBy::Structure:
        return Tr::tr("by structure");
    case MatchedBy::Nothing:
        break;
    }
    return {};
}

} // namespace passlens
