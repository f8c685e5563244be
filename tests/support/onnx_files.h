#pragma once

#include <QByteArray>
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

} // namespace passlens::test
