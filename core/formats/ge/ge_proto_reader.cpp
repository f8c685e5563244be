#include "core/formats/ge/ge_proto_reader.h"

#include "core/formats/ge/ge_decoder.h"
#include "core/formats/limits.h"
#include "core/formats/protobuf/text_graph.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <atomic>
#include <unordered_map>

namespace passlens {
namespace {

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
            linkGeGraph(parseGraph(graph, control.phase(0.2, 1)), document);
        }
        for (const ge::GraphDef& graph : model.graph()) { // written as a list: "graph: [{...}]"
            linkGeGraph(m_decoder.graph(graph), document);
        }
        if (document.model.graphCount() == 0) {
            throw TextFault(m_file.text().data(), Tr::tr("the file holds no graph."));
        }
        std::ranges::move(m_parser.findings(), std::back_inserter(document.findings));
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

    UnlinkedGraph parseGraph(const BlockParts& text, const JobControl& control)
    {
        ge::GraphDef message;
        m_parser.parse(text.otherFields, message);
        UnlinkedGraph graph = m_decoder.graph(message);
        graph.nodes.insert(graph.nodes.begin(), text.nodeBodies.size(), {});
        forEachRun(text.nodeBodies.size(), 64, [&](std::size_t begin, std::size_t end) {
            OpParser parser(m_parser, m_decoder);
            for (std::size_t index = begin; index < end; ++index) {
                parser.parse(text.nodeBodies[index], graph.nodes[index]);
                if (index % 64 == 0) {
                    control.checkpoint(std::min(1.0, (m_opsParsed += 64) / static_cast<double>(m_opCount)));
                }
            }
        });
        return graph;
    }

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
