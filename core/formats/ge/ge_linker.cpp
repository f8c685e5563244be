#include "core/formats/ge/ge_linker.h"

#include "core/formats/ge/port_names.h"
#include "core/formats/limits.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QHash>

#include <charconv>

namespace passlens {
namespace {

/// An entry of an input list.
struct Source {
    explicit Source(std::string_view entry)
    {
        const std::size_t colon = entry.rfind(':');
        const auto [end, fault] = std::from_chars(entry.begin() + (colon + 1), entry.end(), port);
        hasPort = colon != std::string_view::npos && fault == std::errc() && end == entry.end();
        name = entry.substr(0, colon);
    }

    bool isControl() const { return hasPort && port < 0; }
    /// A file need not describe the outputs that it reads, so only the limit bounds their number.
    bool canExist() const { return hasPort && port < limits::ports; }

    std::string_view name;
    int port = 0;
    bool hasPort = false;
};

/// In an execute graph, a node is named <type>_<operator>_<serial>, and a retyped free has its new type in front.
std::string computeNodeOf(const Operator& op)
{
    std::string name = op.name;
    for (const std::string& type :
         {op.type, op.type.ends_with("HoldAddr") ? op.type.substr(0, op.type.size() - 8) : ""}) {
        name.erase(0, !type.empty() && name.starts_with(type + '_') ? type.size() + 1 : 0);
    }
    return name.substr(0, name.rfind('_'));
}

void keepUnlinked(Document& document, NodeId node, int input, const std::string& entry)
{
    auto op = std::make_shared<Operator>(document.model.op(node));
    op->unlinkedInputs.push_back({input, entry});
    if (entry.contains(':')) {
        document.findings.push_back(
            {"dangling",
             Finding::Severity::Warning,
             Tr::tr("The edge from \"%1\" to %2 is left out: the graph has no such output. GE would refuse this file.")
                 .arg(printable(entry), printable(op->name)),
             {node}});
    }
    document.model.setOperator(node, std::move(op));
}

} // namespace

PreparedNode::PreparedNode(UnlinkedNode node) : inputs(std::move(node.inputs))
{
    const Value* stated = node.op.attributes.find(consumerOrderAttribute);
    if (std::vector<std::int64_t> order = integersOf(stated); stated && order.size() == inputs.size()) {
        node.op.attributes.remove(consumerOrderAttribute);
        places = std::move(order);
    }
    const auto listed =
        std::ranges::count_if(inputs, [](const std::string& entry) { return !Source(entry).isControl(); });
    node.op.inputs.resize(std::max<std::size_t>(node.op.inputs.size(), listed));
    node.op.unlistedInputs = static_cast<int>(std::ssize(node.op.inputs) - listed);
    readPortNames(node.op);
    if (node.op.attributes.find("ComputeNodeIndex")) {
        node.op.group = computeNodeOf(node.op);
    }
    op = std::make_shared<const Operator>(std::move(node.op));
}

void linkGeGraph(UnlinkedGraph graph, Document& document)
{
    std::vector<PlacedNode> nodes;
    for (UnlinkedNode& node : graph.nodes) {
        const std::int64_t sortId = node.sortId;
        nodes.push_back({std::make_shared<const PreparedNode>(std::move(node)), sortId});
    }
    linkGeGraph(std::move(graph.header), nodes, document);
}

void linkGeGraph(Header header, const std::vector<PlacedNode>& nodes, Document& document)
{
    Model& model = document.model;
    const GraphId graph = model.addGraph(std::move(header));
    const NodeId firstNode = model.nodeLimit();
    const EdgeId firstEdge = model.edgeLimit();
    QHash<QByteArrayView, NodeId> byName;
    byName.reserve(std::ssize(nodes));
    for (const PlacedNode& placed : nodes) {
        // As in GE, the last node of a name counts.
        byName.insert(placed.node->op->name, model.appendNode(graph, placed.node->op, placed.sortId));
        model.statesConsumerOrder = model.statesConsumerOrder || !placed.node->places.empty();
    }

    std::vector<std::int64_t> placeOfEdge;
    for (NodeId id = firstNode; id < model.nodeLimit(); ++id) {
        const PreparedNode& node = *nodes[id - firstNode].node;
        int slot = 0;
        for (std::size_t index = 0; index < node.inputs.size(); ++index) {
            const Source source(node.inputs[index]);
            const int input = source.isControl() ? controlPort : slot++;
            if (const NodeId producer = source.canExist() ? byName.value(source.name, none) : none; producer != none) {
                model.connect({producer, std::max(source.port, controlPort)}, {id, input});
                placeOfEdge.push_back(node.places.empty() ? std::numeric_limits<std::int64_t>::max()
                                                          : node.places[index]);
            } else if (!node.inputs[index].empty()) {
                keepUnlinked(document, id, input, node.inputs[index]);
            }
        }
    }
    for (NodeId node = firstNode; model.statesConsumerOrder && node < model.nodeLimit(); ++node) {
        model.orderConsumers(node, [&](EdgeId edge) { return placeOfEdge[edge - firstEdge]; });
    }
}

} // namespace passlens
