#include "gui/scene/visible_graph.h"

#include "core/graph/operator_types.h"
#include "core/support/groups.h"
#include "core/support/parallel.h"
#include "core/trace/presence.h"

#include <QHash>

namespace passlens {
namespace {

class Builder {
public:
    Builder(VisibleGraph& visible, const Trace& trace)
        : m_visible(visible), m_scope(visible.scope), m_trace(trace), m_model(trace.startOf(m_scope.epoch)),
          m_ever(trace, m_scope.epoch)
    {
        for (const Step& step : trace.stepsOf(m_scope.epoch)) {
            for (const Edit& edit : trace.editsOf(step)) {
                if (const auto* change = std::get_if<OperatorSet>(&edit)) {
                    m_laterVersions.emplace(change->node, change->after.get());
                }
            }
        }
    }

    void run(const VisibleGraph* sameRun)
    {
        if (m_scope.nodes) {
            addChosenNodes();
        } else if (chooseFolds(sameRun)) {
            addFold(wholeGraph);
        } else {
            addGraph(m_scope.graph);
            std::ranges::for_each(m_scope.beside, [this](GraphId graph) { addGraph(graph); });
        }
        addLines();
        shapeBoxes();
        for (NodeId node = 0; node < m_model.nodeLimit(); ++node) {
            if (m_ever.editedNodes[node] && m_visible.boxOf(node) != none) {
                m_visible.editedNodes.push_back(node);
            }
        }
        m_visible.events = eventPairs(m_model, m_scope.graph);
        std::erase_if(m_visible.events, [this](const auto& end) { return !m_visible.hasOwnBox(end.first); });
    }

private:
    bool isHidden(NodeId node) const
    {
        return !m_ever.nodes[node] || (m_scope.presentation.hidesConstants && isConstant(m_model.op(node)) &&
                                       !std::ranges::contains(m_scope.revealed, node));
    }

    bool isHidden(const Edge& edge, EdgeId id) const
    {
        return !m_ever.edges[id] || (edge.isControl() && m_scope.presentation.hidesControlEdges);
    }

    int addBox(NodeId node, FoldId fold)
    {
        m_visible.nodeOfBox.push_back(node);
        m_visible.foldOfBox.push_back(fold);
        return static_cast<int>(m_visible.nodeOfBox.size()) - 1;
    }

    void addNode(NodeId node)
    {
        if (!isHidden(node) && m_visible.boxOfNode[node] == none) {
            m_visible.boxOfNode[node] = addBox(node, none);
        }
    }

    void addGraph(GraphId graph)
    {
        m_visible.partStarts.push_back(static_cast<int>(m_visible.nodeOfBox.size()));
        for (NodeId node = 0; node < m_model.nodeLimit(); ++node) {
            if (m_model.node(node).graph == graph) {
                addNode(node);
            }
        }
    }

    void addChosenNodes()
    {
        std::ranges::for_each(*m_scope.nodes, [this](NodeId node) { addNode(node); });
        for (const NodeId node : m_scope.revealed) {
            if (m_model.node(node).graph == m_scope.graph) {
                addNode(node);
            }
        }
        // A swap hangs a chain of two copies on a node, with the producer before them.
        constexpr int longestAddedChain = 3;
        for (int round = 0; m_scope.isIsolated && round < longestAddedChain; ++round) {
            for (EdgeId id = 0; id < m_model.edgeLimit(); ++id) {
                const Edge& edge = m_model.edge(id);
                if (!m_ever.editedEdges[id] || edge.present || edge.isControl()) {
                    continue;
                }
                if (m_visible.boxOf(edge.to.node) != none) {
                    addNode(edge.from.node);
                } else if (m_visible.boxOf(edge.from.node) != none && !m_model.node(edge.to.node).present) {
                    addNode(edge.to.node);
                }
            }
        }
    }

    bool chooseFolds(const VisibleGraph* sameRun)
    {
        int count = 0;
        for (NodeId node = 0; !m_scope.presentation.foldBy && node < m_model.nodeLimit(); ++node) {
            count += m_model.node(node).graph == m_scope.graph && m_model.node(node).present ? 1 : 0;
        }
        const FoldBy mode =
            m_scope.presentation.foldBy.value_or(count > mostUnfolded ? FoldBy::NameScope : FoldBy::Nothing);
        if (mode == FoldBy::Nothing || !m_scope.beside.empty()) {
            return false;
        }
        const bool isKnown = sameRun && sameRun->foldBy == mode && sameRun->scope.graph == m_scope.graph &&
                             sameRun->scope.epoch == m_scope.epoch;
        m_visible.folds =
            isKnown ? sameRun->folds : std::make_shared<const FoldTree>(m_trace, m_scope.epoch, m_scope.graph, mode);
        m_visible.foldBy = mode;
        m_visible.boxOfFold.assign(m_visible.folds->count(), none);
        m_visible.openFolds = m_scope.openFolds ? *m_scope.openFolds : m_visible.folds->openAtFirst();
        for (const NodeId node : m_scope.revealed) {
            m_visible.folds->openAround(node, m_visible.openFolds);
        }
        return true;
    }

    void addFold(FoldId id)
    {
        const Fold& fold = m_visible.folds->fold(id);
        if (id == wholeGraph || m_visible.openFolds.contains(fold.key)) {
            std::ranges::for_each(fold.nodes, [this](NodeId node) { addNode(node); });
            std::ranges::for_each(fold.folds, [this](FoldId inner) { addFold(inner); });
            return;
        }
        const int box = m_visible.boxOfFold[id] = addBox(none, id);
        for (const NodeId node : m_visible.folds->nodesIn(id)) {
            m_visible.boxOfNode[node] = box;
        }
    }

    void addLines()
    {
        for (EdgeId id = 0; id < m_model.edgeLimit(); ++id) {
            const Edge& edge = m_model.edge(id);
            const LayoutEdge line{m_visible.boxOf(edge.from.node), m_visible.boxOf(edge.to.node)};
            if (isHidden(edge, id)) {
                continue;
            }
            if (line.from == none || line.to == none) {
                countAtBorder(edge, line);
            } else if (m_visible.foldOfBox[line.from] == none && m_visible.foldOfBox[line.to] == none) {
                m_visible.lineOfEdge[id] = addLine(id, line);
            } else if (line.from != line.to) {
                addToBundle(id, line);
            }
        }
    }

    int addLine(EdgeId edge, const LayoutEdge& line)
    {
        m_visible.edgeOfLine.push_back(edge);
        m_visible.shapes.edges.push_back(line);
        return static_cast<int>(m_visible.edgeOfLine.size()) - 1;
    }

    void addToBundle(EdgeId id, const LayoutEdge& ends)
    {
        const int port = m_model.edge(id).from.port;
        const std::pair key(std::pair(ends.from, ends.to),
                            m_visible.foldOfBox[ends.from] == none ? port : std::min(port, 0));
        const auto known = m_lineOfBundle.constFind(key);
        const int line = m_visible.lineOfEdge[id] =
            known != m_lineOfBundle.cend() ? *known : m_lineOfBundle[key] = addLine(id, ends);
        Bundle& bundle = m_visible.bundles[line];
        ++bundle.edgeCount;
        if (m_ever.editedEdges[id]) {
            bundle.edited.push_back(id);
        } else if (m_ever.editedEdges[m_visible.edgeOfLine[line]]) {
            m_visible.edgeOfLine[line] = id;
        }
    }

    void countAtBorder(const Edge& edge, const LayoutEdge& line)
    {
        if (!m_scope.isIsolated || !edge.present || line.from == line.to) {
            return;
        }
        if (line.from != none && !isHidden(edge.to.node)) {
            ++m_visible.borders[line.from].downstream;
        } else if (line.to != none && !isHidden(edge.from.node)) {
            ++m_visible.borders[line.to].upstream;
        }
    }

    void shapeBoxes()
    {
        const std::size_t count = m_visible.nodeOfBox.size();
        const std::vector<LayoutEdge>& lines = m_visible.shapes.edges;
        const Groups leaving(count, lines.size(), [&](std::size_t line) { return lines[line].from; });
        std::vector<int> arriving(count);
        std::ranges::for_each(lines, [&](const LayoutEdge& line) { ++arriving[line.to]; });
        m_visible.hasGroups = std::ranges::any_of(m_visible.nodeOfBox,
                                                  [this](NodeId node) {
                                                      return node != none && !m_model.op(node).groupName().empty();
                                                  }) ||
                              std::ranges::any_of(m_laterVersions, [](const auto& version) {
                                  return !version.second->groupName().empty();
                              });

        m_visible.shapes.isSideways = m_visible.isSideways();
        m_visible.shapes.boxes.resize(count);
        m_visible.outletsOfBox.resize(count);
        m_visible.kindOfBox.resize(count, OperatorKind::Other);
        forEachRun(count, 500, [&](std::size_t begin, std::size_t end) {
            for (std::size_t box = begin; box < end; ++box) {
                BoxShape shape = m_visible.nodeOfBox[box] == none
                                     ? shapeOfFold(m_visible.folds->pathOf(m_visible.foldOfBox[box]))
                                     : shapeOfNode(static_cast<int>(box), leaving[box]);
                m_visible.shapes.boxes[box] =
                    m_visible.isSideways() ? withRoomForEntries(shape.size, arriving[box]).transposed() : shape.size;
                m_visible.outletsOfBox[box] = std::move(shape.outlets);
            }
        });
    }

    /// Also gives the lines their exits.
    BoxShape shapeOfNode(int box, std::span<const int> leaving)
    {
        const NodeId node = m_visible.nodeOfBox[box];
        const auto portOf = [this](int line) { return m_model.edge(m_visible.edgeOfLine[line]).from.port; };
        std::vector<const Operator*> versions{&m_model.op(node)};
        for (auto [version, last] = m_laterVersions.equal_range(node); version != last; ++version) {
            versions.push_back(version->second);
        }
        std::vector<int> ports(leaving.size());
        std::ranges::transform(leaving, ports.begin(), portOf);
        std::erase(ports, controlPort);
        std::ranges::sort(ports);
        ports.erase(std::ranges::unique(ports).begin(), ports.end());

        BoxShape shape = m_visible.isSideways() ? sidewaysShapeFor(versions, ports) : shapeFor(versions, ports);
        for (const int line : leaving) {
            if (portOf(line) != controlPort) {
                m_visible.shapes.edges[line].exit =
                    std::ranges::lower_bound(shape.outlets, portOf(line), {}, &Outlet::port)->offset;
            }
        }
        m_visible.kindOfBox[box] = kindOf(m_model.op(node));
        return shape;
    }

    VisibleGraph& m_visible;
    const Scope& m_scope;
    const Trace& m_trace;
    const Model& m_model;
    Presence m_ever;
    std::unordered_multimap<NodeId, const Operator*> m_laterVersions;
    QHash<std::pair<std::pair<int, int>, int>, int> m_lineOfBundle;
};

} // namespace

VisibleGraph::VisibleGraph(const Trace& trace, Scope shown, const VisibleGraph* sameRun)
    : scope(std::move(shown)), boxOfNode(trace.start.nodeLimit(), none), lineOfEdge(trace.start.edgeLimit(), none)
{
    Builder(*this, trace).run(sameRun);
}

std::vector<NodeId> VisibleGraph::nodesOf(int box) const
{
    return nodeOfBox[box] != none ? std::vector{nodeOfBox[box]} : folds->nodesIn(foldOfBox[box]);
}

std::vector<EdgeId> VisibleGraph::edgesOf(int line) const
{
    const auto bundle = bundles.find(line);
    if (bundle == bundles.end() || bundle->second.edgeCount == 1) {
        return {edgeOfLine[line]};
    }
    std::vector<EdgeId> edges;
    for (EdgeId edge = 0; edge < std::ssize(lineOfEdge); ++edge) {
        if (lineOfEdge[edge] == line) {
            edges.push_back(edge);
        }
    }
    return edges;
}

FoldId VisibleGraph::foldAround(int box) const
{
    return !folds                   ? wholeGraph
           : nodeOfBox[box] != none ? folds->foldOf(nodeOfBox[box])
                                    : folds->fold(foldOfBox[box]).parent;
}

} // namespace passlens
