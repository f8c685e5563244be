#include "core/formats/ge/ge_proto_reader.h"

#include "core/formats/ge/ge_decoder.h"
#include "core/formats/protobuf/text_graph.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <QHash>

#include <atomic>
#include <charconv>
#include <cstring>
#include <unordered_map>

namespace passlens {

/// By a hash of the node's text.
struct ParsedNodes : QHash<std::size_t, std::shared_ptr<const PreparedNode>> {};

namespace {

/// The text of a node apart from its id, which each sort renumbers.
struct NodeKey {
    explicit NodeKey(std::string_view body)
    {
        constexpr std::string_view idLine = "\n    id: ";
        const auto* found = static_cast<const char*>(memmem(body.data(), body.size(), idLine.data(), idLine.size()));
        const char* rest = found ? std::from_chars(found + idLine.size(), body.end(), id).ptr : body.end();
        hash = qHashBits(rest, body.end() - rest, qHashBits(body.data(), (found ? found : rest) - body.data(), 1) | 1);
    }

    std::size_t hash = 0;
    std::int64_t id = 0;
};

using Parts = std::vector<std::string_view>;

/// Parses `op` blocks. Most of their text is attributes and tensor descriptions that repeat to the letter, so each
/// distinct one is parsed once and then shared. One per thread.
class OpParser {
public:
    OpParser(TextParser& parser, const GeDecoder& decoder) : m_parser(parser), m_decoder(decoder) {}

    void parse(std::string_view body, UnlinkedNode& node)
    {
        m_rest.clear();
        TextScanner scanner(body);
        while (const std::optional<TextField> field = scanner.next()) {
            if (!field->isBlock || !takeShared(*field, node.op)) {
                m_rest.push_back(field->whole);
            }
        }
        m_parser.parse(m_rest, m_op);
        m_decoder.addOp(m_op, node);
    }

private:
    bool takeShared(const TextField& field, Operator& op)
    {
        if (field.name == "attr") {
            const auto [known, isNew] = m_attributes.try_emplace(field.body);
            if (isNew && m_parser.parse({&field.body, 1}, m_attribute)) {
                known->second = m_decoder.attribute(m_attribute);
            }
            if (known->second) {
                op.attributes.append(known->second);
            }
            return known->second != nullptr;
        }
        if (field.name == "input_desc" || field.name == "output_desc") {
            TensorDescPtr& desc = m_descs[field.body];
            if (!desc) {
                m_parser.parse({&field.body, 1}, m_desc);
                desc = m_decoder.tensorDesc(m_desc);
            }
            (field.name == "input_desc" ? op.inputs : op.outputs).push_back({{}, desc});
            return true;
        }
        return false;
    }

    TextParser& m_parser;
    const GeDecoder& m_decoder;
    std::unordered_map<std::string_view, AttributePtr> m_attributes;
    std::unordered_map<std::string_view, TensorDescPtr> m_descs;
    Parts m_rest;
    ge::OpDef m_op;
    ge::AttrEntry m_attribute;
    ge::TensorDescriptor m_desc;
};

class GeProtoParser {
public:
    explicit GeProtoParser(const TextFile& file)
        : m_file(file), m_parser(file, TextParser::Unknown::Kept), m_decoder(file.payloads())
    {
    }

    void parse(Document& document, const JobControl& control)
    {
        split(control.phase(0, 0.2));
        ge::ModelDef model;
        m_parser.parse(m_modelFields, model);
        document.model.header = m_decoder.modelHeader(model);
        for (const BlockParts& graph : m_graphs) {
            addGraph(graph, document, control.phase(0.2, 1));
        }
        for (const ge::GraphDef& graph : model.graph()) { // written as a list: "graph: [{...}]"
            linkGeGraph(m_decoder.graph(graph), document);
        }
        if (document.model.graphCount() == 0) {
            throw TextFault(m_file.text().data(), Tr::tr("the file holds no graph."));
        }
        std::vector<Finding> unknown = m_parser.findings();
        // The unknown fields of a node that is taken over would not be reported again.
        document.parsedNodes = unknown.empty() ? m_parsed : nullptr;
        std::ranges::move(unknown, std::back_inserter(document.findings));
    }

private:
    void split(const JobControl& control)
    {
        TextScanner scanner(m_file.text());
        while (const std::optional<TextField> field = scanner.next("graph")) {
            if (!field->isBlock || field->name != "graph") {
                m_modelFields.push_back(field->whole);
                continue;
            }
            m_graphs.push_back(splitBlock(scanner, "op", m_opCount, control));
        }
    }

    void addGraph(const BlockParts& text, Document& document, const JobControl& control)
    {
        ge::GraphDef message;
        m_parser.parse(text.otherFields, message);
        UnlinkedGraph graph = m_decoder.graph(message);
        std::vector<PlacedNode> nodes(text.nodeBodies.size());
        std::vector<std::optional<std::size_t>> hashes(nodes.size());
        forEachRun(nodes.size(), 64, [&](std::size_t begin, std::size_t end) {
            OpParser parser(m_parser, m_decoder);
            for (std::size_t index = begin; index < end; ++index) {
                const NodeKey key(text.nodeBodies[index]);
                nodes[index] = {document.parsedNodes ? document.parsedNodes->value(key.hash) : nullptr, key.id};
                if (!nodes[index].node) {
                    UnlinkedNode node;
                    parser.parse(text.nodeBodies[index], node);
                    nodes[index].sortId = node.sortId;
                    nodes[index].node = std::make_shared<const PreparedNode>(std::move(node));
                }
                hashes[index] = nodes[index].sortId == key.id ? std::optional(key.hash) : std::nullopt;
                if (index % 64 == 0) {
                    control.checkpoint(std::min(1.0, (m_opsParsed += 64) / static_cast<double>(m_opCount)));
                }
            }
        });
        m_parsed->reserve(m_opCount);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (hashes[index]) {
                m_parsed->insert(*hashes[index], nodes[index].node);
            }
        }
        for (const UnlinkedNode& listed : graph.nodes) { // written as a list: "op: [{...}]"
            nodes.push_back({std::make_shared<const PreparedNode>(listed), listed.sortId});
        }
        linkGeGraph(std::move(graph.header), nodes, document);
    }

    std::shared_ptr<ParsedNodes> m_parsed = std::make_shared<ParsedNodes>();
    const TextFile& m_file;
    TextParser m_parser;
    GeDecoder m_decoder;
    Parts m_modelFields;
    std::vector<BlockParts> m_graphs;
    int m_opCount = 0;
    std::atomic<int> m_opsParsed = 0;
};

bool recognises(std::string_view head)
{
    return firstFieldAmong(head, {"graph", "ir_version"}) == "graph";
}

void read(const InputFilePtr& input, Document& document, const JobControl& control)
{
    document.format = "ge_proto";
    readProtobufText(input, control,
                     [&](const TextFile& file, const JobControl& rest) { GeProtoParser(file).parse(document, rest); });
}

} // namespace

const Reader geProtoReader{recognises, read};

} // namespace passlens
