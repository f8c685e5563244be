#include "core/formats/dot/dot_writer.h"
#include "core/support/input_file.h"
#include "core/support/output_file.h"
#include "tests/bench/report.h"
#include "tests/bench/subject.h"

#include <QtEndian>
#include <ge_ir.pb.h>
#include <google/protobuf/text_format.h>
#include <onnx/onnx_pb.h>

namespace passlens::bench {
namespace {

ge::ModelDef parsePlainly(const QString& path)
{
    const InputFile file(path);
    ge::ModelDef model;
    if (!google::protobuf::TextFormat::ParseFromString(file.read(0, file.size()), &model)) {
        throw std::runtime_error(path.toStdString() + " is beyond libprotobuf's own parser");
    }
    return model;
}

/// A header, and a narrow table with one partition.
std::string omAround(const std::string& model)
{
    std::string file = "IMOD";
    file.resize(256 + 16);
    qToLittleEndian<quint32>(0x10000000, &file[8]);
    qToLittleEndian<quint32>(1, &file[256]);
    qToLittleEndian<quint32>(model.size(), &file[256 + 12]);
    return file + model;
}

void addShapes(onnx::NodeProto& node, const std::string& side, const std::vector<Port>& ports)
{
    const auto add = [&](const std::string& name, onnx::AttributeProto::AttributeType type) {
        onnx::AttributeProto* attribute = node.add_attribute();
        attribute->set_name(side + name);
        attribute->set_type(type);
        return attribute;
    };
    add("_desc_nums", onnx::AttributeProto::INT)->set_i(std::ssize(ports));
    for (std::size_t port = 0; port < ports.size(); ++port) {
        const TensorDesc desc = ports[port].desc ? *ports[port].desc : TensorDesc();
        add("_desc_dtype:" + std::to_string(port), onnx::AttributeProto::STRING)->set_s(desc.dataType);
        const Shape shape = desc.shape.value_or(Shape());
        add("_desc_shape:" + std::to_string(port), onnx::AttributeProto::INTS)
            ->mutable_ints()
            ->Add(shape.begin(), shape.end());
    }
}

/// The root graph's data edges and shapes, as ONNX proper or as GE's dump in ONNX's fields.
onnx::ModelProto asOnnx(const Model& model, bool isGeDump)
{
    onnx::ModelProto result;
    result.set_ir_version(6);
    isGeDump ? result.set_producer_name("GE") : result.add_opset_import()->set_version(17);
    for (const NodeId id : model.directNodes(rootGraph)) {
        const Operator& op = model.op(id);
        onnx::NodeProto& node = *result.mutable_graph()->add_node();
        node.set_name(op.name);
        node.set_op_type((isGeDump ? "ge:" : "") + op.type);
        for (const EdgeId edge : model.node(id).in) {
            if (const Endpoint from = model.edge(edge).from; from.port != controlPort) {
                node.add_input(model.op(from.node).name + ':' + std::to_string(from.port));
            }
        }
        for (std::size_t port = 0; port < op.outputs.size(); ++port) {
            node.add_output(op.name + ':' + std::to_string(port));
            if (const TensorDescPtr& desc = op.outputs[port].desc; !isGeDump && desc && desc->shape) {
                onnx::ValueInfoProto& value = *result.mutable_graph()->add_value_info();
                value.set_name(node.output(static_cast<int>(port)));
                onnx::TypeProto::Tensor& tensor = *value.mutable_type()->mutable_tensor_type();
                tensor.set_elem_type(onnx::TensorProto::FLOAT16);
                std::ranges::for_each(
                    *desc->shape, [&](std::int64_t size) { tensor.mutable_shape()->add_dim()->set_dim_value(size); });
            }
        }
        if (isGeDump) {
            addShapes(node, "input", op.inputs);
            addShapes(node, "output", op.outputs);
        }
    }
    return result;
}

} // namespace

double plainParseMilliseconds(const QString& path)
{
    std::optional<ge::ModelDef> kept; // freeing it is not part of the parse
    return millisecondsOf([&] { kept = parsePlainly(path); });
}

void timeFormats(const Subject& subject)
{
    if (subject.document->format != "ge_proto") {
        return;
    }
    const Model& model = subject.document->model;
    const std::string binary = parsePlainly(subject.path).SerializeAsString();
    std::string geOnnx;
    std::ignore = google::protobuf::TextFormat::PrintToString(asOnnx(model, true), &geOnnx);
    const std::map<QString, std::string> files{{"air", binary},
                                               {"om", omAround(binary)},
                                               {"ge_onnx", geOnnx},
                                               {"onnx", asOnnx(model, false).SerializeAsString()},
                                               {"dot", writeDot(model, rootGraph, model.directNodes(rootGraph))}};
    for (const auto& file : files) {
        const QString path = subject.scratch.filePath("copy." + file.first);
        writeWholeFile(path, [&](QIODevice& device) { device.write(file.second.data(), std::ssize(file.second)); });
        printRow("info, as " + file.first, costOfPassLens({"info", path}));
        printRow("start to first picture, as " + file.first, costOfFirstPicture(path));
    }
}

} // namespace passlens::bench
