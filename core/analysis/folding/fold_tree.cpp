#include "core/analysis/folding/fold_tree.h"

#include "core/analysis/facets.h"
#include "core/analysis/folding/fold_draft.h"
#include "core/graph/operator_types.h"
#include "core/graph/sorting.h"
#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/trace/presence.h"

#include <algorithm>
#include <ranges>

namespace passlens {
namespace {

/// A fold this small opens all the way down.
constexpr int mostOpenedWhole = 60;
constexpr std::size_t mostBoxesAtFirst = 60;
/// Names with more scopes would make a tree too deep to walk.
constexpr int deepestScope = 32;

/// Sorts nodes into drafts by their names or by a facet.
class Classifier {
public:
    explicit Classifier(FoldBy mode) : m_mode(mode) {}

    /// Empty for a node that is in no fold.
    std::string_view pathOf(const Operator& op)
    {
        if (m_mode == FoldBy::NameScope) {
            const std::size_t slash = op.name.rfind('/');
            return std::string_view(op.name).substr(0, slash == std::string::npos ? 0 : slash);
        }
        constexpr std::array facets{Facet::Stream, Facet::Cluster, Facet::BatchLabel, Facet::FusionScope,
                                    Facet::SubgraphId};
        return m_mode == FoldBy::Structure
                   ? std::string_view()
                   : *m_values
                          .insert(facetOf(op, facets.at(static_cast<int>(m_mode) - static_cast<int>(FoldBy::Stream))))
                          .first;
    }

    FoldDraft& draftFor(std::string_view path, int depth = 0)
    {
        if (path.empty() || depth > deepestScope) {
            return root;
        }
        FoldDraft*& draft = m_drafts[path];
        if (!draft) {
            const std::size_t slash = m_mode == FoldBy::NameScope ? path.rfind('/') : std::string::npos;
            const std::string_view name = path.substr(slash + 1);
            FoldDraft& parent = draftFor(path.substr(0, slash == std::string::npos ? 0 : slash), depth + 1);
            const bool isNumber =
                m_mode != FoldBy::NameScope && m_mode != FoldBy::Cluster && m_mode != FoldBy::BatchLabel;
            parent.items.push_back(
                {none, std::make_unique<FoldDraft>(FoldDraft{
                           std::string(name), (isNumber ? nameOf(m_mode) + u' ' : QString()) + printable(name)})});
            draft = parent.items.back().fold.get();
        }
        return *draft;
    }

    FoldDraft root;

private:
    FoldBy m_mode;
    std::set<std::string> m_values;
    std::unordered_map<std::string_view, FoldDraft*> m_drafts;
};

enum class Only { Node, Fold };

/// Puts in the place of each fold that has only one item of that kind, that item.
void dissolveFoldsOf(Only kind, FoldDraft& parent)
{
    for (FoldDraft::Item& item : parent.items) {
        if (!item.fold) {
            continue;
        }
        dissolveFoldsOf(kind, *item.fold);
        if (item.fold->items.size() == 1 && (item.fold->items.front().fold != nullptr) == (kind == Only::Fold)) {
            FoldDraft::Item only = std::move(item.fold->items.front());
            if (only.fold) {
                only.fold->key = item.fold->key + '/' + only.fold->key;
                only.fold->prefix.prepend(item.fold->title + u'/');
            }
            item = std::move(only);
        }
    }
}

/// For each node, the node of the file that its first data edge at that end joins it to, or `none`.
std::vector<NodeId> firstNeighbours(const Model& model, const Presence& ever, Endpoint Edge::* own,
                                    Endpoint Edge::* other)
{
    std::vector<NodeId> neighbours(model.nodeLimit(), none);
    for (EdgeId id = model.edgeLimit() - 1; id >= 0; --id) {
        if (const Edge& edge = model.edge(id);
            ever.edges[id] && !edge.isControl() && model.node((edge.*other).node).present) {
            neighbours[(edge.*own).node] = (edge.*other).node;
        }
    }
    return neighbours;
}

/// Copies, weights and the few operators that prepare weights belong where they are used. This gives each of them
/// that node, and all others `none`. `nodes` has producers first.
std::vector<NodeId> hostsOf(const Model& model, const Presence& ever, const std::vector<const Operator*>& ops,
                            const std::vector<NodeId>& nodes)
{
    constexpr int longestPreparation = 3;
    const std::vector<NodeId> producers = firstNeighbours(model, ever, &Edge::to, &Edge::from);
    const std::vector<NodeId> consumers = firstNeighbours(model, ever, &Edge::from, &Edge::to);
    std::vector<int> depth(model.nodeLimit(), longestPreparation);
    for (const NodeId node : nodes) {
        int own = isGraphInput(*ops[node]) ? longestPreparation : 0;
        for (const EdgeId edge : model.node(node).in) {
            own = std::max(own, depth[model.edge(edge).from.node] + 1);
        }
        depth[node] = own;
    }
    std::vector<NodeId> hosts(model.nodeLimit(), none);
    std::ranges::for_each(std::views::reverse(nodes), [&](NodeId node) {
        const NodeId consumer = consumers[node];
        if (copyKind(*ops[node]) != CopyKind::None || !model.node(node).present) {
            hosts[node] = producers[node] != none ? producers[node] : consumer;
        } else if (depth[node] < longestPreparation && consumer != none) {
            hosts[node] = hosts[consumer] != none ? hosts[consumer] : consumer;
        }
    });
    return hosts;
}

std::vector<const Operator*> lastVersions(const Trace& trace, int epoch)
{
    const Model& model = trace.startOf(epoch);
    std::vector<const Operator*> ops(model.nodeLimit());
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        ops[node] = &model.op(node);
    }
    for (const Step& step : trace.stepsOf(epoch)) {
        for (const Edit& edit : trace.editsOf(step)) {
            if (const auto* change = std::get_if<OperatorSet>(&edit)) {
                ops[change->node] = change->after.get();
            }
        }
    }
    return ops;
}

} // namespace

QString nameOf(FoldBy mode)
{
    return QStringList{Tr::tr("Nothing"), Tr::tr("Name scope"),  Tr::tr("Repeated structure"), Tr::tr("Stream"),
                       Tr::tr("Cluster"), Tr::tr("Batch label"), Tr::tr("Fusion scope"),       Tr::tr("Subgraph id")}
        .at(static_cast<int>(mode));
}

FoldTree::FoldTree(const Trace& trace, int epoch, GraphId graph, FoldBy mode)
{
    const Model& model = trace.startOf(epoch);
    const Presence ever(trace, epoch);

    const std::vector<const Operator*> ops = lastVersions(trace, epoch);
    std::vector<NodeId> nodes = producersFirst(model, graph);
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        if (ever.nodes[node] && !model.node(node).present && model.node(node).graph == graph) {
            nodes.push_back(node);
        }
    }
    const std::vector<NodeId> hosts = hostsOf(model, ever, ops, nodes);
    // Weights may stand anywhere in a file, so they must not decide the order of the folds.
    std::ranges::stable_partition(nodes, [&](NodeId node) { return !model.node(node).in.empty(); });

    Classifier classifier(mode);
    std::vector<NodeId> guests;
    for (const NodeId node : nodes) {
        const std::string_view path = classifier.pathOf(*ops[node]);
        const NodeId host = hosts[node];
        if (host != none &&
            (path.empty() || classifier.pathOf(*ops[host]).empty() || copyKind(*ops[node]) != CopyKind::None)) {
            guests.push_back(node);
        } else {
            classifier.draftFor(path).items.push_back({node});
        }
    }
    const bool isByName = mode == FoldBy::NameScope || mode == FoldBy::Structure;
    dissolveFoldsOf(Only::Node, classifier.root);
    gatherItems(classifier.root, model, {isByName ? 3 : 17, mode == FoldBy::Structure ? 0 : Gathering().mostItems});
    dissolveFoldsOf(Only::Fold, classifier.root);

    m_foldOfNode.assign(model.nodeLimit(), none);
    add(classifier.root, none);
    for (const NodeId guest : guests) {
        m_folds[m_foldOfNode[guest] = std::max(wholeGraph, m_foldOfNode[hosts[guest]])].nodes.push_back(guest);
    }
    for (FoldId id = count() - 1; id >= wholeGraph; --id) {
        Fold& one = m_folds[id];
        one.nodeCount += static_cast<int>(one.nodes.size());
        m_byKey.emplace(one.key, id);
        if (id != wholeGraph) {
            m_folds[one.parent].nodeCount += one.nodeCount;
        }
    }
}

FoldId FoldTree::add(FoldDraft& draft, FoldId parent)
{
    const FoldId id = count();
    m_folds.push_back({.key = parent == none ? std::string() : m_folds[parent].key + '/' + draft.key,
                       .title = draft.prefix + draft.title,
                       .scope = draft.isRun ? draft.prefix : draft.prefix + draft.title + u'/',
                       .parent = parent,
                       .firstNode = draft.items.empty() ? none : draft.firstNode(),
                       .isRun = draft.isRun});
    for (FoldDraft::Item& item : draft.items) {
        if (item.fold) {
            const FoldId child = add(*item.fold, id);
            m_folds[id].folds.push_back(child);
        } else {
            m_folds[m_foldOfNode[item.node] = id].nodes.push_back(item.node);
        }
    }
    return id;
}

FoldId FoldTree::find(const std::string& key) const
{
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() ? none : found->second;
}

std::vector<NodeId> FoldTree::nodesIn(FoldId id) const
{
    std::vector<NodeId> nodes;
    for (FoldId inner = id; std::ssize(nodes) < fold(id).nodeCount; ++inner) { // its folds follow it
        nodes.append_range(fold(inner).nodes);
    }
    return nodes;
}

QString FoldTree::pathOf(FoldId id) const
{
    QString path = fold(id).title;
    for (FoldId outer = fold(id).parent; outer > wholeGraph; outer = fold(outer).parent) {
        path.prepend(fold(outer).scope);
    }
    return path;
}

FoldKeys FoldTree::openAtFirst() const
{
    FoldKeys keys;
    std::vector<FoldId> closed = fold(wholeGraph).folds;
    std::size_t boxes = closed.size() + fold(wholeGraph).nodes.size();
    while (true) {
        std::vector<FoldId> opened;
        std::vector<FoldId> next;
        const bool opensRuns = boxes <= 4;
        for (const FoldId id : closed) {
            if (fold(id).isRun && !opensRuns) {
                next.push_back(id);
            } else {
                opened.push_back(id);
                next.append_range(fold(id).folds);
                boxes += fold(id).folds.size() + fold(id).nodes.size() - 1;
            }
        }
        if (opened.empty() || boxes > mostBoxesAtFirst) {
            return keys;
        }
        std::ranges::for_each(opened, [&](FoldId id) { keys.insert(fold(id).key); });
        closed = std::move(next);
    }
}

void FoldTree::open(FoldId id, FoldKeys& keys) const
{
    keys.insert(fold(id).key);
    for (const FoldId inner :
         fold(id).nodeCount <= mostOpenedWhole ? std::span(fold(id).folds) : std::span<const FoldId>()) {
        open(inner, keys);
    }
}

void FoldTree::openAround(NodeId node, FoldKeys& keys) const
{
    for (FoldId id = foldOf(node); id > wholeGraph; id = fold(id).parent) {
        open(id, keys);
    }
}

} // namespace passlens
