#pragma once

#include "core/trace/trace.h"

#include <array>
#include <set>
#include <unordered_map>

namespace passlens {

enum class FoldBy { Nothing, NameScope, Structure, Stream, Cluster, BatchLabel, FusionScope, SubgraphId };

/// As the command line and the workspace call them, in that order.
inline constexpr std::array foldKeys{"none", "scope", "structure", "stream", "cluster", "batch", "fusion", "subgraph"};

QString nameOf(FoldBy mode);

using FoldId = int;
inline constexpr FoldId wholeGraph = 0;

/// A group of nodes that can be shown as one box.
struct Fold {
    /// It names the same fold in another run or stage.
    std::string key;
    QString title;
    /// What it adds to the paths of the folds within it.
    QString scope;
    FoldId parent = none;
    std::vector<FoldId> folds;
    /// Those that are in none of its folds.
    std::vector<NodeId> nodes;
    /// With those of its folds.
    int nodeCount = 0;
    /// The node that stands for it when the picture changes.
    NodeId firstNode = none;
    bool isRun = false;
};

struct FoldDraft;
using FoldKeys = std::set<std::string>;

/// The folds of one graph, over everything that it holds at some step of an epoch. Parents come before their children.
class FoldTree {
public:
    FoldTree(const Trace& trace, int epoch, GraphId graph, FoldBy mode);
    FoldTree(const FoldTree&) = delete;
    FoldTree& operator=(const FoldTree&) = delete;

    int count() const { return static_cast<int>(m_folds.size()); }
    const Fold& fold(FoldId id) const { return m_folds[id]; }
    /// The innermost one, or `none` for a node of another graph.
    FoldId foldOf(NodeId node) const { return node < std::ssize(m_foldOfNode) ? m_foldOfNode[node] : none; }
    /// `none` if there is no such fold.
    FoldId find(const std::string& key) const;
    std::vector<NodeId> nodesIn(FoldId id) const;
    /// The titles of the fold and of those around it, without runs.
    QString pathOf(FoldId id) const;

    /// As many levels as still give a picture that can be read at a glance.
    FoldKeys openAtFirst() const;
    /// The fold, and if it is small, all within it.
    void open(FoldId id, FoldKeys& keys) const;
    void openAround(NodeId node, FoldKeys& keys) const;

private:
    FoldId add(FoldDraft& draft, FoldId parent);

    std::vector<Fold> m_folds;
    std::vector<FoldId> m_foldOfNode;
    std::unordered_map<std::string_view, FoldId> m_byKey;
};

} // namespace passlens
