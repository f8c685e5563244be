// Feeds one reader, and uses what it reads the way the program would. An Error is the right answer to bad input.

#include "core/formats/dot/dot_reader.h"
#include "core/formats/dot/dot_writer.h"
#include "core/formats/ge/ge_binary_reader.h"
#include "core/formats/ge/ge_onnx_reader.h"
#include "core/formats/ge/ge_proto_reader.h"
#include "core/formats/ge/ge_proto_writer.h"
#include "core/formats/onnx/onnx_reader.h"
#include "core/formats/pypto/pypto_reader.h"
#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/error.h"

#include <QTemporaryDir>

using namespace passlens;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(reinterpret_cast<const char*>(data), static_cast<qint64>(size)) < 0) {
        std::abort();
    }
    file.close();
    try {
        Document document;
        PASSLENS_READER.recognises(std::string(data, data + size));
        PASSLENS_READER.read(std::make_shared<const InputFile>(file.fileName()), document, {});
        const Model& model = document.model;
        for (const NodeId node : allNodes(model)) {
            for (const AttributePtr& attribute : model.op(node).attributes) {
                describeValue(attribute->value);
            }
        }
        writeDot(model, rootGraph, model.directNodes(rootGraph));
        saveGeProto(model, folder.filePath("output"));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
