#include "gui/scene/visible_graph.h"

#include "core/support/groups.h"
#include "core/support/parallel.h"
#include "core/trace/footprint.h"

#include <unordered_map>

namespace passlens {
namespace {

std::unordered_multimap<NodeId, const Operator*> laterVersions(const Trace& trace, int epoch)
{
    std::unordered_multimap<NodeId, const Operator*> versions;
    for (const Step& step : trace.stepsOf(epoch)) {
        for (const Edit& edit : trace.editsOf(step)) {
            if (const auto* change = std::get_if<OperatorSet>(&edit)) {
                versions.emplace(change->node, change->after.get());
            }
        }
    }
    return versions;
}

void shapeBoxes(const Trace& trace, VisibleGraph& visible)
{
    const Model& model = trace.startOf(visible.scope.epoch);
    const std::size_t boxCount = visible.nodeOfBox.size();
    std::vector<LayoutEdge>& lines = visible.shapes.edges;
    const Groups leaving(boxCount, lines.size(), [&](std::size_t line) { return lines[line].from; });
    const auto portOf = [&](int line) { return model.edge(visible.edgeOfLine[line]).from.port; };
    const auto later = laterVersions(trace, visible.scope.epoch);
    visible.hasGroups =
        std::ranges::any_of(visible.nodeOfBox, [&](NodeId node) { return !model.op(node).groupName().empty(); }) ||
        std::ranges::any_of(later, [](const auto& version) { return !version.second->groupName().empty(); });

    visible.shapes.boxes.resize(boxCount);
    visible.outletsOfBox.resize(boxCount);
    forEachRun(boxCount, 500, [&](std::size_t begin, std::size_t end) {
        std::vector<const Operator*> versions;
        std::vector<int> ports;
        for (std::size_t box = begin; box < end; ++box) {
            versions = {&model.op(visible.nodeOfBox[box])};
            for (auto [version, last] = later.equal_range(visible.nodeOfBox[box]); version != last; ++version) {
                versions.push_back(version->second);
            }
            ports.clear();
            std::ranges::transform(leaving[box], std::back_inserter(ports), portOf);
            std::erase(ports, controlPort);
            std::ranges::sort(ports);
            ports.erase(std::unique(ports.begin(), ports.end()), ports.end());

            BoxShape shape = shapeFor(versions, ports);
            for (const int line : leaving[box]) {
                if (portOf(line) != controlPort) {
                    lines[line].exit = std::ranges::lower_bound(shape.outlets, portOf(line), {}, &Outlet::port)->offset;
                }
            }
            visible.shapes.boxes[box] = shape.size;
            visible.outletsOfBox[box] = std::move(shape.outlets);
        }
    });
}

} // namespace

VisibleGraph::VisibleGraph(const Trace& trace, Scope shown)
    : scope(std::move(shown)), boxOfNode(trace.start.nodeLimit(), none), lineOfEdge(trace.start.edgeLimit(), none)
{
    const Model& model = trace.startOf(scope.epoch);
    const Presence ever(trace, scope.epoch);
    std::vector<GraphId> graphs{scope.graph};
    graphs.insert(graphs.end(), scope.beside.begin(), scope.beside.end());
    nodeOfBox = scope.nodes.value_or(std::vector<NodeId>());
    for (const GraphId graph : scope.nodes ? std::vector<GraphId>() : graphs) {
        partStarts.push_back(static_cast<int>(nodeOfBox.size()));
        for (NodeId node = 0; node < model.nodeLimit(); ++node) {
            if (model.node(node).graph == graph && ever.nodes[node]) {
                nodeOfBox.push_back(node);
            }
        }
    }
    for (int box = 0; box < std::ssize(nodeOfBox); ++box) {
        boxOfNode[nodeOfBox[box]] = box;
    }

    for (EdgeId edge = 0; edge < model.edgeLimit(); ++edge) {
        const LayoutEdge line{boxOf(model.edge(edge).from.node), boxOf(model.edge(edge).to.node)};
        if (ever.edges[edge] && line.from != none && line.to != none) {
            lineOfEdge[edge] = static_cast<int>(edgeOfLine.size());
            edgeOfLine.push_back(edge);
            shapes.edges.push_back(line);
        }
    }
    shapeBoxes(trace, *this);
    events = eventPairs(model, scope.graph);
}

} // namespace passlens
