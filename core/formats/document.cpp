#include "core/formats/document.h"

#include "core/formats/dot/dot_reader.h"
#include "core/formats/folder/dump_names.h"
#include "core/formats/ge/ge_binary_reader.h"
#include "core/formats/ge/ge_onnx_reader.h"
#include "core/formats/ge/ge_proto_reader.h"
#include "core/formats/ge/ge_proto_writer.h"
#include "core/formats/limits.h"
#include "core/formats/look_alikes.h"
#include "core/formats/onnx/onnx_reader.h"
#include "core/formats/pypto/pypto_reader.h"
#include "core/formats/pypto/pypto_writer.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <spdlog/spdlog.h>
#include <spdlog/stopwatch.h>

namespace passlens {
namespace {

constexpr std::int64_t headBytes = 64 << 10;

const Reader& readerFor(const InputFile& file)
{
    if (file.size() == 0) {
        throw Error(Tr::tr("%1: byte 0: the file is empty.").arg(file.path()));
    }
    if (file.size() > limits::fileBytes) {
        throw Error(Tr::tr("%1: the file has %2, and the limit is %3.")
                        .arg(file.path(), formatBytes(file.size()), formatBytes(limits::fileBytes)));
    }
    const std::string head = file.read(0, headBytes);
    // The more particular of two similar formats comes first.
    for (const Reader* reader : {&omReader, &dotReader, &geProtoReader, &geOnnxReader, &onnxTextReader,
                                 &onnxSyntaxReader, &pyptoReader, &onnxBinaryReader, &airReader}) {
        if (reader->recognises(head)) {
            return *reader;
        }
    }
    throw file.errorAt(0, explainUnreadable(head));
}

/// Empty if there is none. Readers that can tell sooner refuse by themselves.
QString excessOf(const Model& model)
{
    for (NodeId node = 0; node < model.nodeLimit(); ++node) {
        if (std::max(model.op(node).inputs.size(), model.op(node).outputs.size()) > limits::ports) {
            return limits::tooManyPorts();
        }
    }
    return model.nodeLimit() > limits::nodes   ? limits::tooManyNodes()
           : model.edgeLimit() > limits::edges ? limits::tooManyEdges()
                                               : QString();
}

} // namespace

std::shared_ptr<const Document> openDocument(const QString& path, const JobControl& control, const Document* neighbour)
{
    const spdlog::stopwatch watch;
    const auto file = std::make_shared<const InputFile>(path);
    auto document = std::make_shared<Document>();
    document->path = path;
    document->file = file;
    document->parsedNodes = neighbour ? neighbour->parsedNodes : nullptr;
    document->stage = stageInDumpName(path);
    readerFor(*file).read(file, *document, control);
    if (const QString excess = excessOf(document->model); !excess.isEmpty()) {
        throw Error(path + ": " + excess);
    }
    spdlog::info("Read {} as {}: {} nodes and {} edges in {:.3f} s", path.toStdString(), document->format,
                 document->model.nodeLimit(), document->model.edgeLimit(), watch.elapsed().count());
    return document;
}

void saveGraph(const Document& document, const Model& model, const QString& path, const JobControl& control)
{
    model.isPyPto ? savePyPto(document, model, path) : saveGeProto(model, path, control);
}

} // namespace passlens
