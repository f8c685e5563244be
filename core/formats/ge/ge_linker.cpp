#include "core/formats/ge/ge_linker.h"

#include "core/formats/ge/port_names.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace passlens {
namespace {

struct Link {
    Endpoint from;
    Endpoint to;
    /// Its place among the consumers of `from`, where the file states one.
    std::int64_t place;
};

class Linker {
public:
    Linker(UnlinkedGraph& graph, Document& document)
        : m_graph(graph), m_document(document), m_firstNode(document.model.nodeLimit()), m_nodes(graph.nodes.size())
    {
    }

    void link()
    {
        // As in GE, the last node of a name is the one that inputs mean.
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            m_nodes.insert_or_assign(m_graph.nodes[index].op.name, m_firstNode + index);
        }
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            readInputs(m_graph.nodes[index], m_firstNode + index);
        }

        Model& model = m_document.model;
        const GraphId graph = model.addGraph(std::move(m_graph.header));
        for (UnlinkedNode& node : m_graph.nodes) {
            readPortNames(node.op);
            groupByComputeNode(node.op);
            model.appendNode(graph, std::make_shared<const Operator>(std::move(node.op)), node.sortId);
        }
        for (const Link& link : m_links) {
            model.connect(link.from, link.to);
        }
        if (model.statesConsumerOrder) {
            const EdgeId firstEdge = model.edgeLimit() - static_cast<int>(m_links.size());
            for (NodeId node = m_firstNode; node < model.nodeLimit(); ++node) {
                model.orderConsumers(node, [&](EdgeId edge) { return m_links[edge - firstEdge].place; });
            }
        }
    }

private:
    /// In an execute graph, a node is named <type>_<operator>_<serial> after the operator that it was lowered from.
    void groupByComputeNode(Operator& op)
    {
        if (const auto* index = op.attributes.get<std::int64_t>("ComputeNodeIndex")) {
            const std::string name = op.name.substr(op.name.starts_with(op.type + '_') ? op.type.size() + 1 : 0);
            op.group = m_computeNodes.try_emplace(*index, name.substr(0, name.rfind('_'))).first->second;
        }
    }

    std::vector<std::int64_t> takeConsumerOrder(UnlinkedNode& node)
    {
        const Value* stated = node.op.attributes.find(consumerOrderAttribute);
        std::vector<std::int64_t> places = integersOf(stated);
        if (stated && places.size() == node.inputs.size()) {
            node.op.attributes.remove(consumerOrderAttribute);
            m_document.model.statesConsumerOrder = true;
        } else {
            places.assign(node.inputs.size(), std::numeric_limits<std::int64_t>::max());
        }
        return places;
    }

    void readInputs(UnlinkedNode& node, NodeId id)
    {
        const std::vector<std::int64_t> places = takeConsumerOrder(node);
        int slot = 0;
        for (std::size_t index = 0; index < node.inputs.size(); ++index) {
            const std::string_view entry = node.inputs[index];
            const std::size_t colon = entry.rfind(':');
            int port = 0;
            const auto [end, fault] = std::from_chars(entry.begin() + (colon + 1), entry.end(), port);
            const bool hasPort = colon != std::string_view::npos && fault == std::errc() && end == entry.end();
            const int input = hasPort && port < 0 ? controlPort : slot++;

            if (const auto producer = hasPort ? m_nodes.find(entry.substr(0, colon)) : m_nodes.end();
                producer != m_nodes.end()) {
                m_links.push_back({{producer->second, std::max(port, controlPort)}, {id, input}, places[index]});
            } else if (!entry.empty()) {
                node.op.unlinkedInputs.push_back({input, std::string(entry)});
                if (colon != std::string_view::npos) {
                    m_document.findings.push_back(
                        {"dangling",
                         Finding::Severity::Warning,
                         Tr::tr("The edge from \"%1\" to %2 is left out: the graph has no such output. "
                                "GE would refuse this file.")
                             .arg(printable(entry), printable(node.op.name)),
                         {id}});
                }
            }
        }
        node.op.inputs.resize(std::max<std::size_t>(node.op.inputs.size(), slot));
        node.op.unlistedInputs = static_cast<int>(node.op.inputs.size()) - slot;
    }

    UnlinkedGraph& m_graph;
    Document& m_document;
    NodeId m_firstNode;
    std::unordered_map<std::string_view, NodeId> m_nodes;
    std::vector<Link> m_links;
    std::unordered_map<std::int64_t, std::string> m_computeNodes;
};

} // namespace

void linkGeGraph(UnlinkedGraph graph, Document& document)
{
    Linker(graph, document).link();
}

} // namespace passlens
