#include "core/formats/onnx/onnx_values.h"

#include "core/graph/data_type.h"
#include "core/graph/onnx_terms.h"
#include "core/graph/tensor_desc.h"

#include <QByteArray>
#include <google/protobuf/text_format.h>

namespace passlens {
namespace {

using Proto = onnx::AttributeProto;

template <typename TensorType>
TensorDesc descOfTensorType(const TensorType& type)
{
    TensorDesc desc{onnx_terms::dataTypeName(type.elem_type())};
    if (!type.has_shape()) {
        return desc;
    }
    std::vector<std::string> names;
    desc.shape.emplace();
    for (const onnx::TensorShapeProto::Dimension& dimension : type.shape().dim()) {
        desc.shape->push_back(dimension.has_dim_value() ? std::max(dimension.dim_value(), unknownDimension)
                                                        : unknownDimension);
        names.push_back(dimension.dim_param());
    }
    desc.setDimensionNames(names);
    return desc;
}

template <typename Dimensions>
TensorDesc denseDesc(int elementType, const Dimensions& dimensions)
{
    return {onnx_terms::dataTypeName(elementType), Shape(dimensions.begin(), dimensions.end())};
}

/// ONNX stores narrow elements in wide numbers, whose low bytes they are.
template <typename Numbers>
void appendLowBytes(std::string& bytes, const Numbers& numbers, std::size_t width = 8)
{
    static_assert(std::endian::native == std::endian::little);
    for (const auto& number : numbers) {
        bytes.append(reinterpret_cast<const char*>(&number), std::min(width, sizeof number));
    }
}

Blob dataOf(const onnx::TensorProto& tensor, const std::string& dataType, const Payloads& payloads)
{
    if (tensor.has_raw_data()) {
        return payloads.blobOf(tensor.raw_data());
    }
    const DataType* type = dataTypeNamed(dataType);
    const std::size_t width = type ? std::max(1, type->bits / 8) : 1;
    std::string bytes;
    appendLowBytes(bytes, tensor.float_data());
    appendLowBytes(bytes, tensor.double_data());
    appendLowBytes(bytes, tensor.int64_data());
    appendLowBytes(bytes, tensor.int32_data(), width);
    appendLowBytes(bytes, tensor.uint64_data(), width);
    return Blob(std::move(bytes));
}

Value integerOrDataType(const Proto& attribute)
{
    const DataType* type = onnx_terms::isDataTypeAttribute(attribute.name())
                               ? dataTypeNamed(onnx_terms::dataTypeName(attribute.i()))
                               : nullptr;
    return type ? Value{DataTypeCode{type->apiNumber}} : Value{attribute.i()};
}

Tensor describedType(const onnx::TypeProto& type)
{
    const TensorDescPtr desc = descOfOnnxType(type);
    return {desc ? desc : std::make_shared<const TensorDesc>()};
}

/// The oldest files leave the type out.
Proto::AttributeType typeOf(const Proto& attribute)
{
    const std::array<std::pair<bool, Proto::AttributeType>, 7> clues{{{attribute.has_type(), attribute.type()},
                                                                      {attribute.has_f(), Proto::FLOAT},
                                                                      {attribute.has_i(), Proto::INT},
                                                                      {attribute.has_s(), Proto::STRING},
                                                                      {attribute.has_t(), Proto::TENSOR},
                                                                      {attribute.floats_size() > 0, Proto::FLOATS},
                                                                      {attribute.strings_size() > 0, Proto::STRINGS}}};
    const auto* found = std::ranges::find_if(clues, [](const auto& clue) { return clue.first; });
    return found == clues.end() ? Proto::INTS : found->second;
}

} // namespace

TensorDescPtr descOfOnnxType(const onnx::TypeProto& type)
{
    TensorDesc desc;
    switch (type.value_case()) {
    case onnx::TypeProto::kTensorType:
        desc = descOfTensorType(type.tensor_type());
        break;
    case onnx::TypeProto::VALUE_NOT_SET:
        return nullptr;
    default:
        // A sequence, map, optional or sparse tensor has no size that a shape would give.
        std::string text;
        std::ignore = google::protobuf::TextFormat::PrintToString(type, &text); // writing to a string cannot fail
        desc.attributes.set("onnx_type", {QByteArray::fromStdString(text).simplified().toStdString()});
    }
    return std::make_shared<const TensorDesc>(std::move(desc));
}

Tensor tensorOfOnnx(const onnx::TensorProto& tensor, const Payloads& payloads)
{
    TensorDesc desc = denseDesc(tensor.data_type(), tensor.dims());
    for (const onnx::StringStringEntryProto& entry : tensor.external_data()) {
        desc.attributes.set(entry.key(), {entry.value()});
    }
    if (tensor.string_data_size() > 0) {
        desc.attributes.set("strings", listOf(ListKind::Text, tensor.string_data(), std::identity()));
    }
    const Blob data = dataOf(tensor, desc.dataType, payloads);
    return {std::make_shared<const TensorDesc>(std::move(desc)), data};
}

Tensor tensorOfOnnx(const onnx::SparseTensorProto& tensor)
{
    return {std::make_shared<const TensorDesc>(denseDesc(tensor.values().data_type(), tensor.dims())), Blob()};
}

Value valueOfOnnx(const Proto& attribute, const Payloads& payloads)
{
    if (attribute.has_ref_attr_name()) {
        Record reference{onnx_terms::reference};
        reference.members.set(onnx_terms::reference, {attribute.ref_attr_name()});
        return {std::move(reference)};
    }
    switch (typeOf(attribute)) {
    case Proto::FLOAT:
        return {double{attribute.f()}};
    case Proto::INT:
        return integerOrDataType(attribute);
    case Proto::STRING:
        return payloads.textOf(attribute.s());
    case Proto::TENSOR:
        return {tensorOfOnnx(attribute.t(), payloads)};
    case Proto::SPARSE_TENSOR:
        return {tensorOfOnnx(attribute.sparse_tensor())};
    case Proto::TYPE_PROTO:
        return {describedType(attribute.tp())};
    case Proto::FLOATS:
        return listOf(ListKind::Real, attribute.floats(), [](double real) { return real; });
    case Proto::STRINGS:
        return listOf(ListKind::Text, attribute.strings(), std::identity());
    case Proto::TENSORS:
        return listOf(ListKind::Tensor, attribute.tensors(),
                      [&](const auto& item) { return tensorOfOnnx(item, payloads); });
    case Proto::SPARSE_TENSORS:
        return listOf(ListKind::Tensor, attribute.sparse_tensors(),
                      [](const auto& item) { return tensorOfOnnx(item); });
    case Proto::TYPE_PROTOS:
        return listOf(ListKind::Desc, attribute.type_protos(), describedType);
    default:
        return listOf(ListKind::Integer, attribute.ints(), std::identity());
    }
}

} // namespace passlens
