#include "core/analysis/diff/change_groups.h"

#include "core/graph/describe.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <map>
#include <ranges>
#include <set>

namespace passlens {
namespace {

using Kind = ChangeGroup::Kind;

class Grouper {
public:
    explicit Grouper(const Diff& diff) : m_diff(diff), m_was(diff.before->model), m_is(diff.after->model) {}

    std::vector<ChangeGroup> run()
    {
        addRemovedAndAbsorbed();
        for (const NodeId node : m_diff.added) {
            const NodeId origin = m_diff.matching.splitFrom[node];
            origin == none
                ? add(Kind::Added, Tr::tr("%1 added").arg(titleOf(m_is.op(node))), {nameOf(m_is, node), {}, node})
                : add(Kind::Split, Tr::tr("%1 split off %2").arg(titleOf(m_is.op(node)), titleOf(m_was.op(origin))),
                      {nameOf(m_is, node), Tr::tr("from %1").arg(nameOf(m_was, origin)), node});
        }
        addChanged();
        for (const auto& [graph, change] : m_diff.graphs) {
            add(Kind::Graph, Tr::tr("graph: %1").arg(nameOf(change)),
                {printable(m_is.graph(graph).header.name), describeValues(change)}, change.key);
        }
        for (int index = 0; index < std::ssize(m_diff.edgesAdded); ++index) {
            addEdge(Kind::EdgeAdded, m_is, m_diff.edgesAdded[index], index);
        }
        for (int index = 0; index < std::ssize(m_diff.edgesRemoved); ++index) {
            addEdge(Kind::EdgeRemoved, m_was, m_diff.edgesRemoved[index], index);
        }

        std::vector<ChangeGroup> groups;
        for (auto& [key, group] : m_groups) {
            std::set<std::int32_t> ids; // a node may have the same change twice, as on two of its inputs
            std::ranges::transform(group.entries, std::inserter(ids, ids.end()), &ChangeGroup::Entry::id);
            group.title =
                QString::number(group.kind == Kind::Graph ? group.entries.size() : ids.size()) + u' ' + group.title;
            groups.push_back(std::move(group));
        }
        std::ranges::stable_sort(
            groups, {}, [](const ChangeGroup& group) { return std::pair(group.kind, -std::ssize(group.entries)); });
        return groups;
    }

private:
    void add(Kind kind, const QString& title, ChangeGroup::Entry entry, const std::string& key = {})
    {
        m_groups.try_emplace({kind, title}, ChangeGroup{kind, title, key})
            .first->second.entries.push_back(std::move(entry));
    }

    void addEdge(Kind kind, const Model& model, EdgeId id, int index)
    {
        const Edge& edge = model.edge(id);
        const QString title = kind == Kind::EdgeAdded
                                  ? (edge.isControl() ? Tr::tr("added: control edge") : Tr::tr("added: data edge"))
                                  : (edge.isControl() ? Tr::tr("removed: control edge") : Tr::tr("removed: data edge"));
        add(kind, title, {nameOf(model, edge.from), "→ " + nameOf(model, edge.to), index});
    }

    void addRemovedAndAbsorbed()
    {
        std::map<NodeId, std::vector<NodeId>> absorbed;
        for (const NodeId old : m_diff.removed) {
            const NodeId heir = m_diff.matching.absorbedBy[old];
            heir == none
                ? add(Kind::Removed, Tr::tr("%1 removed").arg(titleOf(m_was.op(old))), {nameOf(m_was, old), {}, old})
                : absorbed[heir].push_back(old);
        }
        for (auto& [node, parts] : absorbed) {
            parts.insert(parts.begin(), m_diff.matching.oldOf[node] == none ? 0 : 1, m_diff.matching.oldOf[node]);
            auto types = parts | std::views::transform([this](NodeId old) { return titleOf(m_was.op(old)); }) |
                         std::ranges::to<QStringList>();
            types.removeDuplicates();
            std::sort(types.begin() + 1, types.end());
            const bool isFolded = m_diff.matching.how[node] == MatchedBy::Folding;
            add(isFolded ? Kind::Folded : Kind::Fused,
                (isFolded ? Tr::tr("%1 folded from %2") : Tr::tr("%1 fused from %2"))
                    .arg(titleOf(m_is.op(node)), types.join(u" + ")),
                {nameOf(m_is, node), Tr::tr("from %1").arg(namesOf(m_was, parts)), node});
        }
    }

    void addChanged()
    {
        // A property that takes only a few different courses has its values in the title.
        constexpr std::size_t mostCourses = 4;
        std::map<QString, std::set<QString>> courses;
        const auto subjectOf = [this](const NodeDifference& node, const PropertyChange& change) {
            return titleOf(m_is.op(node.node)) + ": " + nameOf(change, false);
        };
        for (const NodeDifference& node : m_diff.changed) {
            for (const PropertyChange& change : node.properties) {
                if (std::set<QString>& seen = courses[subjectOf(node, change)]; seen.size() <= mostCourses) {
                    seen.insert(describeValues(change));
                }
            }
        }
        for (const NodeDifference& node : m_diff.changed) {
            const QString name = nameOf(m_is, node.node);
            const QString type = titleOf(m_is.op(node.node));
            const QString match = Tr::tr("matched %1").arg(describeMatch(m_diff.matching.how[node.node], m_is));
            if (node.isRenamed) {
                add(Kind::Renamed, Tr::tr("%1 renamed, %2").arg(type, match),
                    {name, Tr::tr("was %1").arg(nameOf(m_was, node.old)), node.node});
            }
            if (node.isRetyped) {
                add(Kind::Retyped, Tr::tr("%1 retyped to %2").arg(titleOf(m_was.op(node.old)), type),
                    {name, match, node.node});
            }
            if (node.isMoved) {
                add(Kind::Moved,
                    Tr::tr("moved to graph %1").arg(printable(m_is.graph(m_is.node(node.node).graph).header.name)),
                    {name, match, node.node});
            }
            for (const PropertyChange& change : node.properties) {
                const QString subject = subjectOf(node, change);
                const QString values = describeValues(change);
                add(Kind::Property,
                    courses[subject].size() <= mostCourses && values.size() < 80 ? subject + u' ' + values : subject,
                    {name, nameOf(change) + u' ' + values, node.node}, change.key);
            }
        }
    }

    const Diff& m_diff;
    const Model& m_was;
    const Model& m_is;
    std::map<std::pair<Kind, QString>, ChangeGroup> m_groups;
};

} // namespace

std::vector<ChangeGroup> groupChanges(const Diff& diff)
{
    return Grouper(diff).run();
}

QString summarise(const Diff& diff)
{
    const auto absorbed =
        std::ranges::count_if(diff.removed, [&](NodeId old) { return diff.matching.absorbedBy[old] != none; });
    QStringList parts;
    const auto add = [&](std::ptrdiff_t count, const QString& pattern) {
        parts += count > 0 ? QStringList{pattern.arg(count)} : QStringList();
    };
    add(std::ssize(diff.added), Tr::tr("%1 added"));
    add(std::ssize(diff.removed) - absorbed, Tr::tr("%1 removed"));
    add(absorbed, Tr::tr("%1 fused or folded away"));
    add(std::ranges::count(diff.changed, true, &NodeDifference::isRenamed), Tr::tr("%1 renamed"));
    add(std::ranges::count(diff.changed, true, &NodeDifference::isMoreThanRenamed), Tr::tr("%1 changed"));
    QStringList sentences(parts.isEmpty() ? 0 : 1, Tr::tr("Nodes: %1.").arg(parts.join(Tr::tr(", "))));
    if (!diff.edgesAdded.empty() || !diff.edgesRemoved.empty()) {
        sentences += Tr::tr("Edges: %1 added, %2 removed.").arg(diff.edgesAdded.size()).arg(diff.edgesRemoved.size());
    }
    if (!diff.graphs.empty()) {
        sentences += Tr::tr("Graph attributes: %1 changed.").arg(diff.graphs.size());
    }
    return sentences.isEmpty() ? Tr::tr("Nothing has changed.") : joinSentences(sentences);
}

QString nameOf(const PropertyChange& change, bool withPort)
{
    const QString side = change.place == PropertyChange::Place::Input ? Tr::tr("input") : Tr::tr("output");
    return change.place == PropertyChange::Place::Node
               ? printable(change.key)
               : side + (withPort ? u' ' + QString::number(change.port) : QString()) + u' ' + printable(change.key);
}

QString describeValues(const PropertyChange& change)
{
    const auto describe = [](const Value& value) { return describeValue(value).left(200); };
    if (!change.before || !change.after) {
        return change.after ? Tr::tr("set to %1").arg(describe(*change.after))
                            : Tr::tr("removed, was %1").arg(describe(*change.before));
    }
    const QString was = describe(*change.before);
    return was == describe(*change.after) ? Tr::tr("differs in its contents") : was + " → " + describe(*change.after);
}

} // namespace passlens
