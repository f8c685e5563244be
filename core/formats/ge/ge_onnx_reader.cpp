#include "core/formats/ge/ge_onnx_reader.h"

#include "core/formats/ge/ge_onnx_decoder.h"
#include "core/formats/protobuf/text_graph.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <deque>
#include <unordered_set>

namespace passlens {
namespace {

/// Parses `node` blocks. Most attributes repeat to the letter, so each distinct one is parsed once. One per thread.
class NodeParser {
public:
    NodeParser(TextParser& parser, const Payloads& payloads) : m_parser(parser), m_decoder(payloads) {}

    /// Returns the text of the graph if the node only stands for a subgraph.
    std::optional<std::string_view> parse(std::string_view body, UnlinkedNode& node)
    {
        std::vector<std::string_view> attributeBodies;
        std::vector<std::string_view> rest;
        TextScanner scanner(body);
        while (const std::optional<TextField> field = scanner.next()) {
            const bool isAttribute = field->isBlock && field->name == "attribute";
            (isAttribute ? attributeBodies : rest).push_back(isAttribute ? field->body : field->whole);
        }
        m_parser.parse(rest, m_node);
        if (m_node.op_type() == "subgraph" && !attributeBodies.empty()) {
            return graphIn(attributeBodies.front());
        }
        std::vector<GeOnnxDecoder::Flat> attributes;
        for (const std::string_view text : attributeBodies) {
            const auto [known, isNew] = m_attributes.try_emplace(text);
            if (isNew) {
                m_parser.parse({&text, 1}, known->second);
            }
            attributes.push_back(&known->second);
        }
        try {
            m_decoder.decode(m_node, attributes, node);
        } catch (const Error& cause) {
            throw TextFault(body.data(), cause.message());
        }
        return std::nullopt;
    }

private:
    static std::string_view graphIn(std::string_view attribute)
    {
        TextScanner scanner(attribute);
        while (const std::optional<TextField> field = scanner.next()) {
            if (field->isBlock && field->name == "g") {
                return field->body;
            }
        }
        throw TextFault(attribute.data(), Tr::tr("this subgraph holds no graph."));
    }

    TextParser& m_parser;
    GeOnnxDecoder m_decoder;
    std::unordered_map<std::string_view, onnx::AttributeProto> m_attributes;
    onnx::NodeProto m_node;
};

/// The encoding does not say which node calls a subgraph, but GE names the caller of a partition after it.
void connectPartitions(std::vector<UnlinkedGraph>& graphs)
{
    std::unordered_set<std::string_view> names;
    for (const UnlinkedGraph& graph : graphs) {
        names.insert(graph.header.name);
    }
    for (UnlinkedGraph& graph : graphs) {
        for (UnlinkedNode& node : graph.nodes) {
            const std::size_t suffix = node.op.name.rfind("_PartitionedCall_");
            if (suffix != std::string::npos && node.op.type == "PartitionedCall" &&
                names.contains(node.op.name.substr(0, suffix))) {
                node.op.subgraphs = {node.op.name.substr(0, suffix)};
            }
        }
    }
}

class GeOnnxParser {
public:
    explicit GeOnnxParser(const TextFile& file) : m_file(file), m_parser(file, TextParser::Unknown::Dropped) {}

    void parse(Document& document, const JobControl& control)
    {
        TextScanner scanner(m_file.text());
        while (const std::optional<TextField> field = scanner.next("graph")) {
            if (field->isBlock && field->name == "graph") {
                parseGraph(scanner, control);
            }
        }
        for (; !m_subgraphs.empty(); m_subgraphs.pop_front()) {
            TextScanner subgraph(m_subgraphs.front());
            parseGraph(subgraph, {control.stop});
        }
        if (m_graphs.empty()) {
            throw TextFault(m_file.text().data(), Tr::tr("the file holds no graph."));
        }
        connectPartitions(m_graphs);
        for (UnlinkedGraph& graph : m_graphs) {
            linkGeGraph(std::move(graph), document);
        }
        std::ranges::move(m_parser.findings(), std::back_inserter(document.findings));
    }

private:
    void parseGraph(TextScanner& scanner, const JobControl& control)
    {
        const BlockParts parts = splitBlock(scanner, "node", m_nodeCount, control);
        onnx::GraphProto message;
        m_parser.parse(parts.otherFields, message);
        std::vector<UnlinkedNode> nodes(parts.nodeBodies.size());
        std::vector<std::optional<std::string_view>> subgraphs(nodes.size());
        forEachRun(nodes.size(), 64, [&](std::size_t begin, std::size_t end) {
            NodeParser parser(m_parser, m_file.payloads());
            for (std::size_t index = begin; index < end; ++index) {
                subgraphs[index] = parser.parse(parts.nodeBodies[index], nodes[index]);
                begin == 0 ? control.checkpoint(static_cast<double>(index) / static_cast<double>(end))
                           : control.checkpoint();
            }
        });
        UnlinkedGraph& graph = m_graphs.emplace_back(UnlinkedGraph{{message.name()}});
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            subgraphs[index] ? m_subgraphs.push_back(*subgraphs[index])
                             : graph.nodes.push_back(std::move(nodes[index]));
        }
    }

    const TextFile& m_file;
    TextParser m_parser;
    std::vector<UnlinkedGraph> m_graphs;
    std::deque<std::string_view> m_subgraphs;
    int m_nodeCount = 0;
};

bool recognises(std::string_view head)
{
    static const QRegularExpression signature(
        QStringLiteral(R"(producer_name\s*:\s*["']GE["']|op_type\s*:\s*["']ge:)"));
    return firstFieldAmong(head, {"graph", "ir_version"}) == "ir_version" &&
           signature.match(QString::fromLatin1(head.data(), std::ssize(head))).hasMatch();
}

void read(const InputFilePtr& input, Document& document, const JobControl& control)
{
    document.format = "ge_onnx";
    readProtobufText(input, control,
                     [&](const TextFile& file, const JobControl& rest) { GeOnnxParser(file).parse(document, rest); });
}

} // namespace

const Reader geOnnxReader{recognises, read};

} // namespace passlens
