#pragma once

#include <QByteArray>
#include <google/protobuf/text_format.h>
#include <onnx/defs/parser.h>

namespace passlens::test {

/// A model in ONNX's compact syntax. `graph` is what follows the graph's name.
inline QByteArray onnxSyntax(int opset, const QByteArray& graph)
{
    return "<ir_version: 8, opset_import: [\"\" : " + QByteArray::number(opset) + "]>\nmain " + graph;
}

inline onnx::ModelProto onnxMessage(const QByteArray& syntax)
{
    onnx::ModelProto model;
    if (const auto status = onnx::OnnxParser::Parse(model, syntax.constData()); !status.IsOK()) {
        throw std::runtime_error(status.ErrorMessage());
    }
    return model;
}

inline QByteArray bytesOf(const onnx::ModelProto& model)
{
    return QByteArray::fromStdString(model.SerializeAsString());
}

inline QByteArray textOf(const onnx::ModelProto& model)
{
    std::string text;
    return google::protobuf::TextFormat::PrintToString(model, &text) ? QByteArray::fromStdString(text) : QByteArray();
}

} // namespace passlens::test
