#include "core/analysis/diff/structure_matcher.h"

#include "core/graph/operator_types.h"
#include "core/graph/tensor_desc.h"

#include <QHash>

#include <deque>
#include <map>
#include <ranges>

namespace passlens {
namespace {

/// It does not depend on the order of the attributes.
std::size_t hashOfContent(const Operator& op)
{
    std::size_t hash = std::hash<std::string>()(op.type);
    for (const AttributePtr& attribute : op.attributes) {
        const auto* number = attribute->value.get<std::int64_t>();
        const auto* text = attribute->value.get<std::string>();
        hash += attribute->key == "opmagic"
                    ? 0
                    : qHashMulti(1, attribute->key, number ? *number : 0, text ? *text : std::string());
    }
    for (const Port& port : op.outputs) {
        hash =
            port.desc && port.desc->shape ? qHashRange(port.desc->shape->begin(), port.desc->shape->end(), hash) : hash;
    }
    return hash;
}

class StructureMatcher {
public:
    StructureMatcher(const Model& before, const Model& after, Matching& matching)
        : m_models{&before, &after}, m_matching(matching)
    {
    }

    void run()
    {
        for (NodeId old = 0; old < model(Old).nodeLimit(); ++old) {
            if (m_matching.newOf[old] != none) {
                m_pending.push_back(old);
            }
        }
        spread();
        // What no partner leads to starts from the nodes that are one of a kind, and last from namesakes.
        Sides all;
        for (const Side side : {Old, New}) {
            for (NodeId node = 0; node < model(side).nodeLimit(); ++node) {
                all.at(side).insert(all.at(side).end(), isFree(side, node) ? 1 : 0, node);
            }
        }
        pairUp(
            all,
            [this](Side side, NodeId node) {
                return qHashMulti(0, model(side).op(node).name, fingerprint(side, node));
            },
            Ties::Leave);
        spread();
        if (std::ranges::all_of(m_matching.how, [](MatchedBy how) {
                return how == MatchedBy::Nothing || how == MatchedBy::Structure;
            })) {
            pairUp(all, [this](Side side, NodeId node) { return fingerprint(side, node); }, Ties::Leave);
            spread();
        }
        pairUp(
            all,
            [this](Side side, NodeId node) {
                const Operator& op = model(side).op(node);
                return qHashMulti(0, op.name, op.type, hasGeneratedName(op) ? hashOfContent(op) : 0);
            },
            Ties::PairAndSpread);
    }

private:
    enum Side { Old, New };
    enum class Ties { Leave, Pair, PairAndSpread };
    using Sides = std::array<std::vector<NodeId>, 2>;

    const Model& model(Side side) const { return *m_models.at(side); }

    bool isFree(Side side, NodeId node) const
    {
        return model(side).node(node).present &&
               (side == Old ? m_matching.successorOf(node) == none
                            : m_matching.oldOf[node] == none && m_matching.splitFrom[node] == none);
    }

    /// The content, and the edges to nodes that have partners.
    std::size_t fingerprint(Side side, NodeId node) const
    {
        const auto identity = [&](NodeId other) {
            return side == Old ? m_matching.newOf[other] : m_matching.oldOf[other] == none ? none : other;
        };
        std::size_t hash = hashOfContent(model(side).op(node));
        for (const auto* edges : {&model(side).node(node).in, &model(side).node(node).out}) {
            for (const EdgeId id : *edges) {
                const Edge& edge = model(side).edge(id);
                hash += qHashMulti(1, identity(edge.from.node), edge.from.port, identity(edge.to.node), edge.to.port,
                                   edge.to.node == node);
            }
        }
        return hash;
    }

    void link(NodeId old, NodeId node, MatchedBy how)
    {
        m_matching.link(old, node, how);
        m_pending.push_back(old);
    }

    void pairUp(const Sides& nodes, const std::function<std::size_t(Side, NodeId)>& keyOf, Ties ties)
    {
        std::map<std::size_t, Sides> groups;
        for (const Side side : {Old, New}) {
            for (const NodeId node : nodes.at(side)) {
                if (isFree(side, node)) {
                    groups[keyOf(side, node)].at(side).push_back(node);
                }
            }
        }
        for (auto& [key, group] : groups) {
            if (ties == Ties::Leave && (group[Old].size() != 1 || group[New].size() != 1)) {
                continue;
            }
            while (!group[Old].empty() && !group[New].empty()) {
                if (!isFree(Old, group[Old].back()) || !isFree(New, group[New].back())) {
                    group.at(isFree(Old, group[Old].back()) ? New : Old).pop_back();
                    continue;
                }
                link(group[Old].back(), group[New].back(), MatchedBy::Structure);
                ties == Ties::PairAndSpread ? spread() : void();
            }
        }
    }

    void spread()
    {
        for (; !m_pending.empty(); m_pending.pop_front()) {
            const std::array<NodeId, 2> pair{m_pending.front(), m_matching.newOf[m_pending.front()]};
            matchNeighbours(pair, &Node::in, &Edge::from);
            matchNeighbours(pair, &Node::out, &Edge::to);
            findFoldedInputs(pair[Old], pair[New]);
        }
    }

    /// Neighbours of one type that hang on the same ports of two partners.
    void matchNeighbours(std::array<NodeId, 2> pair, EdgeList Node::* edges, Endpoint Edge::* farEnd)
    {
        std::map<std::tuple<int, int, std::string_view>, Sides> groups;
        for (const Side side : {Old, New}) {
            for (const EdgeId id : model(side).node(pair.at(side)).*edges) {
                if (const Edge& edge = model(side).edge(id); isFree(side, (edge.*farEnd).node)) {
                    groups[{edge.from.port, edge.to.port, model(side).op((edge.*farEnd).node).type}].at(side).push_back(
                        (edge.*farEnd).node);
                }
            }
        }
        for (const auto& [place, group] : groups) {
            if (!group[Old].empty() && !group[New].empty()) {
                const auto print = [this](Side side, NodeId node) { return fingerprint(side, node); };
                pairUp(
                    group,
                    [&](Side side, NodeId node) { return qHashMulti(0, model(side).op(node).name, print(side, node)); },
                    Ties::Leave);
                pairUp(group, print, Ties::Leave);
                // In PyPTO an op magic is never reused, so a new one with other content is a new operation.
                pairUp(model(Old).isPyPto ? Sides() : group, [](Side, NodeId) { return 0; }, Ties::Leave);
            }
        }
    }

    void findFoldedInputs(NodeId old, NodeId node)
    {
        for (const EdgeId id : model(New).node(node).in) {
            const Edge& edge = model(New).edge(id);
            if (edge.isControl() || !isFree(New, edge.from.node) || !isConstant(model(New).op(edge.from.node))) {
                continue;
            }
            const std::span<const EdgeId> former = model(Old).edgesInto({old, edge.to.port});
            const std::vector<NodeId> cone =
                former.empty() ? std::vector<NodeId>() : constantCone(model(Old).edge(former.front()).from.node);
            const auto source =
                std::ranges::find_if(cone, [this](NodeId member) { return isConstant(model(Old).op(member)); });
            if (source != cone.end() && cone.size() > 1) {
                std::ranges::for_each(cone, [&](NodeId member) { m_matching.absorbedBy[member] = edge.from.node; });
                link(*source, edge.from.node, MatchedBy::Folding);
            }
        }
    }

    /// The vanished nodes that `top` is computed from, first inputs first. Empty unless they all start at constants.
    std::vector<NodeId> constantCone(NodeId top) const
    {
        constexpr std::size_t largest = 64;
        std::vector<NodeId> cone;
        for (std::vector<NodeId> pending{top}; !pending.empty();) {
            const NodeId member = pending.back();
            pending.pop_back();
            const bool isSource = isConstant(model(Old).op(member));
            if (std::ranges::contains(cone, member) || (isSource && !isFree(Old, member))) {
                continue; // a constant may be shared
            }
            const std::span<const EdgeId> in = model(Old).node(member).in;
            if (!isFree(Old, member) || cone.size() == largest || (!isSource && in.empty())) {
                return {};
            }
            cone.push_back(member);
            std::ranges::for_each(std::views::reverse(in), [&](EdgeId id) {
                if (const Edge& edge = model(Old).edge(id); !edge.isControl()) {
                    pending.push_back(edge.from.node);
                }
            });
        }
        return cone;
    }

    std::array<const Model*, 2> m_models;
    Matching& m_matching;
    /// Old nodes whose neighbours have not been looked at since they got a partner.
    std::deque<NodeId> m_pending;
};

} // namespace

void matchByStructure(const Model& before, const Model& after, Matching& matching)
{
    StructureMatcher(before, after, matching).run();
}

} // namespace passlens
