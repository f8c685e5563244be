#include "core/formats/onnx/onnx_reader.h"

#include "core/analysis/shapes/shape_inference.h"
#include "core/formats/onnx/onnx_mapper.h"
#include "core/formats/plain_text_file.h"
#include "core/formats/protobuf/text_graph.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/formats/protobuf/wire_file.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QRegularExpression>
#include <onnx/defs/parser.h>

namespace passlens {
namespace {

void build(const onnx::ModelProto& message, const Payloads& payloads, Document& document, const JobControl& control)
{
    document.format = "onnx";
    mapOnnxModel(message, payloads, document, control);
    control.checkpoint(0.5);
    for (auto& [node, op] : inferShapes(document.model, rootGraph, {}, control)) {
        document.model.setOperator(node, std::move(op));
    }
}

QString noGraph()
{
    return Tr::tr("the model ends without a graph. The file may have been cut off.");
}

void readBinary(const InputFilePtr& file, Document& document, const JobControl& control)
{
    WireFile wire(file);
    google::protobuf::Arena arena;
    onnx::ModelProto& message = *onnx::ModelProto::default_instance().New(&arena);
    wire.parse(0, file->size(), message, control.phase(0, 0.4));
    if (!message.has_graph()) {
        throw file->errorAt(file->size(), noGraph());
    }
    document.findings = wire.findings();
    build(message, wire.payloads(), document, control.phase(0.4, 1));
}

void parseGraph(TextScanner& scanner, TextParser& parser, onnx::GraphProto& graph, const JobControl& control)
{
    int count = 0;
    const BlockParts parts = splitBlock(scanner, "node", count, control);
    parser.parse(parts.otherFields, graph);
    for (int index = 0; index < count; ++index) {
        graph.add_node();
    }
    const auto nodes = graph.mutable_node()->end() - count;
    forEachRun(count, 64, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            control.checkpoint();
            parser.parse({&parts.nodeBodies[index], 1}, nodes[static_cast<int>(index)]);
        }
    });
}

void parseText(const TextFile& file, Document& document, const JobControl& control)
{
    TextParser parser(file, TextParser::Unknown::Dropped);
    TextScanner scanner(file.text());
    std::vector<std::string_view> fields;
    std::optional<onnx::GraphProto> graph;
    while (const std::optional<TextField> field = scanner.next("graph")) {
        field->isBlock && field->name == "graph" ? parseGraph(scanner, parser, graph.emplace(), control)
                                                 : fields.push_back(field->whole);
    }
    if (!graph) {
        throw TextFault(file.text().data() + file.text().size(), noGraph());
    }
    onnx::ModelProto message;
    parser.parse(fields, message);
    message.mutable_graph()->Swap(&*graph);
    document.findings = parser.findings();
    build(message, file.payloads(), document, control.phase(0.5, 1));
}

void readText(const InputFilePtr& input, Document& document, const JobControl& control)
{
    readProtobufText(input, control,
                     [&](const TextFile& file, const JobControl& rest) { parseText(file, document, rest); });
}

void readSyntax(const InputFilePtr& input, Document& document, const JobControl& control)
{
    const PlainTextFile file(*input, PlainTextFile::Syntax::Onnx);
    onnx::ModelProto message;
    std::string fault;
    try {
        const onnx::Common::Status status = onnx::OnnxParser::Parse(message, file.text().c_str());
        fault = status.IsOK() ? "" : status.ErrorMessage();
    } catch (const std::logic_error&) { // from std::stoll and its like
        fault = Tr::tr("a number is out of range.").toStdString();
    }
    if (!fault.empty()) {
        throw Error(input->path() + ": " +
                    printable(QByteArray::fromStdString(fault).simplified().left(400).toStdString()));
    }
    build(message, Payloads(), document, control);
}

bool isBinary(std::string_view head)
{
    return head.starts_with('\x08') && startsLikeModel(*onnx::ModelProto::descriptor(), head);
}

bool isText(std::string_view head)
{
    return firstFieldAmong(head, {"graph", "ir_version"}) == "ir_version";
}

bool isSyntax(std::string_view head)
{
    static const QRegularExpression start(QStringLiteral(R"(\A(?:\s|#.*+)*+<[^>]*\b(?:ir_version|opset_import)\s*:)"));
    head = withoutByteOrderMark(head);
    return start.match(QString::fromLatin1(head.data(), std::ssize(head))).hasMatch();
}

} // namespace

const Reader onnxBinaryReader{isBinary, readBinary};
const Reader onnxTextReader{isText, readText};
const Reader onnxSyntaxReader{isSyntax, readSyntax};

} // namespace passlens
