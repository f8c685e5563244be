#include "core/formats/ge/ge_proto_writer.h"

#include "core/formats/ge/ge_encoder.h"
#include "core/formats/ge/ge_linker.h"
#include "core/formats/ge/ge_printer.h"
#include "core/formats/ge/port_names.h"
#include "core/graph/describe.h"
#include "core/support/error.h"
#include "core/support/output_file.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

/// Nodes printed at a time. It bounds the text in memory.
constexpr std::size_t batchSize = 512;

/// GE's edges name their producer, and an input has only one.
void checkThatGeCanHold(const Model& model, const QString& path)
{
    const auto refuse = [&](const QString& cause) {
        throw Error(Tr::tr("%1: the graph cannot be saved as ge_proto: %2").arg(path, cause));
    };
    if (model.isPyPto) {
        refuse(Tr::tr("its operations are PyPTO's."));
    }
    for (GraphId graph = 0; graph < model.graphCount(); ++graph) {
        std::unordered_map<std::string_view, NodeId> lastOfName;
        const std::vector<NodeId> nodes = model.directNodes(graph);
        for (const NodeId node : nodes) {
            lastOfName[model.op(node).name] = node;
        }
        for (const NodeId node : nodes) {
            if (lastOfName[model.op(node).name] != node && !model.node(node).out.empty()) {
                refuse(Tr::tr("two nodes are named \"%1\", so their consumers would be mixed up.")
                           .arg(nameOf(model, node)));
            }
            for (const EdgeId id : model.node(node).in) {
                if (const Edge& edge = model.edge(id); !edge.isControl() && model.edgesInto(edge.to).size() > 1) {
                    refuse(Tr::tr("input %1 has several producers.").arg(nameOf(model, edge.to)));
                }
            }
        }
    }
}

class GeProtoWriter {
public:
    GeProtoWriter(const Model& model, QIODevice& out, const JobControl& control)
        : m_model(model), m_out(out), m_control(control), m_placeOfEdge(model.edgeLimit())
    {
        m_graphPrinter.SetInitialIndentLevel(1);
        m_opPrinter.SetInitialIndentLevel(2);
        notePeerOrder();
    }

    void write()
    {
        writeAround<ge::ModelDef>(m_model.header, GePrinter(), [this] {
            for (const GraphId graph : m_model.graphs()) {
                put("graph {\n");
                writeAround<ge::GraphDef>(m_model.graph(graph).header, m_graphPrinter, [&] { writeNodes(graph); });
                put("}\n");
            }
        });
    }

private:
    void put(std::string_view text) { m_out.write(text.data(), std::ssize(text)); }

    /// In both messages the contents stand after the plain fields and before the attributes.
    template <typename Message, typename WriteContents>
    void writeAround(const Header& header, const GePrinter& printer, WriteContents writeContents)
    {
        Message before;
        Message after;
        before.set_name(header.name);
        encodeFields(header.fields, before);
        after.mutable_unrecognized()->Swap(before.mutable_unrecognized());
        encodeAttributes(header.attributes, *after.mutable_attr());
        put(printer.print(before));
        writeContents();
        put(printer.print(after));
    }

    /// Without a stated order, a reader takes consumers in the order of the file.
    void notePeerOrder()
    {
        std::vector<int> placeInFile(m_model.edgeLimit());
        int count = 0;
        for (const GraphId graph : m_model.graphs()) {
            for (const NodeId node : m_model.directNodes(graph)) {
                std::ranges::for_each(m_model.node(node).in, [&](EdgeId edge) { placeInFile[edge] = count++; });
            }
        }
        m_statesOrder = m_model.statesConsumerOrder;
        for (NodeId node = 0; node < m_model.nodeLimit(); ++node) {
            const std::span<const EdgeId> out = m_model.node(node).out;
            for (std::size_t index = 1; index < out.size(); ++index) {
                if (m_model.edge(out[index]).from == m_model.edge(out[index - 1]).from) {
                    m_placeOfEdge[out[index]] = m_placeOfEdge[out[index - 1]] + 1;
                    m_statesOrder = m_statesOrder || placeInFile[out[index]] < placeInFile[out[index - 1]];
                }
            }
        }
    }

    void writeNodes(GraphId graph)
    {
        const std::vector<NodeId> nodes = m_model.directNodes(graph);
        for (std::size_t first = 0; first < nodes.size(); first += batchSize) {
            m_control.checkpoint(static_cast<double>(first) / static_cast<double>(nodes.size()));
            std::vector<std::string> texts(std::min(batchSize, nodes.size() - first));
            forEachRun(texts.size(), 64, [&](std::size_t begin, std::size_t end) {
                for (std::size_t index = begin; index < end; ++index) {
                    texts[index] = m_opPrinter.print(encodeNode(nodes[first + index]));
                }
            });
            std::string batch;
            for (const std::string& text : texts) {
                batch.append("  op {\n").append(text).append("  }\n");
            }
            put(batch);
        }
    }

    ge::OpDef encodeNode(NodeId node) const
    {
        const Operator& op = m_model.op(node);
        ge::OpDef message;
        encodeOperator(op, message);
        message.set_id(m_model.node(node).sortId);

        std::vector<std::int64_t> places(op.inputs.size() - op.unlistedInputs, -1);
        std::vector<std::string> entries(places.size());
        const auto add = [&](int port, std::string text, int place) {
            const std::size_t index = port == controlPort ? entries.size() : port;
            entries.resize(std::max(entries.size(), index + 1));
            places.resize(entries.size(), -1);
            entries[index] = std::move(text);
            places[index] = place;
        };
        for (const EdgeId id : m_model.node(node).in) {
            const Edge& edge = m_model.edge(id);
            add(edge.to.port, m_model.op(edge.from.node).name + ':' + std::to_string(edge.from.port),
                m_placeOfEdge[id]);
        }
        for (const UnlinkedInput& input : op.unlinkedInputs) {
            add(input.port, input.text, -1);
        }
        message.mutable_input()->Add(entries.begin(), entries.end());

        Attributes derived = missingPortNameAttributes(op);
        if (m_statesOrder && !entries.empty()) {
            derived.append(consumerOrderAttribute, integerList(places));
        }
        encodeAttributes(derived, *message.mutable_attr());
        return message;
    }

    const Model& m_model;
    QIODevice& m_out;
    const JobControl& m_control;
    GePrinter m_graphPrinter;
    GePrinter m_opPrinter;
    std::vector<int> m_placeOfEdge;
    bool m_statesOrder = false;
};

} // namespace

void saveGeProto(const Model& model, const QString& path, const JobControl& control)
{
    checkThatGeCanHold(model, path);
    writeWholeFile(path, [&](QIODevice& out) { GeProtoWriter(model, out, control).write(); });
}

} // namespace passlens
