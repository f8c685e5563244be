#include "core/formats/ge/ge_encoder.h"

#include "core/formats/protobuf/text_parser.h"
#include "core/support/overloaded.h"

#include <ranges>

namespace passlens {
namespace {

namespace pb = google::protobuf;

static_assert(static_cast<int>(ListKind::DataType) == ge::ListValue::VT_LIST_DATA_TYPE);

void encodeDesc(const TensorDesc& desc, ge::TensorDescriptor& message)
{
    if (ge::DataType type{}; !desc.fields.find("dtype") && ge::DataType_Parse(desc.dataType, &type)) {
        message.set_dtype(type);
    } else if (!desc.fields.find("dtype") && !desc.dataType.empty()) { // one of ONNX's that GE lacks
        ge::AttrEntry& entry = *message.add_attr();
        entry.set_key("origin_data_type");
        entry.mutable_value()->set_s(desc.dataType);
    }
    if (desc.shape && !desc.fields.find("shape")) {
        message.mutable_shape()->mutable_dim()->Add(desc.shape->begin(), desc.shape->end());
    }
    message.set_layout(desc.format);
    encodeAttributes(desc.attributes, *message.mutable_attr());
    encodeFields(desc.fields, message);
}

void encodeTensor(const Tensor& tensor, ge::TensorDef& message)
{
    if (tensor.desc) {
        encodeDesc(*tensor.desc, *message.mutable_desc());
    }
    message.set_data(tensor.data->read());
}

void encodeRecord(const Record& record, ge::NamedAttrs& message)
{
    message.set_name(record.name);
    encodeAttributes(record.members, *message.mutable_attr());
}

void encodeItem(const Value& item, ge::ListValue& list)
{
    std::visit(Overloaded{
                   [&](bool flag) { list.add_b(flag); },
                   [&](std::int64_t number) { list.add_i(number); },
                   [&](double real) { list.add_f(static_cast<float>(real)); },
                   [&](const std::string& text) { list.add_s(text); },
                   [&](const LongText& text) { list.add_s(text.bytes.read()); },
                   [&](const Blob& blob) { list.add_bt(blob.read()); },
                   [&](DataTypeCode code) { list.add_dt(code.number); },
                   [&](const Tensor& tensor) {
                       tensor.data ? encodeTensor(tensor, *list.add_t()) : encodeDesc(*tensor.desc, *list.add_td());
                   },
                   [&](const Record& record) { encodeRecord(record, *list.add_na()); },
                   // Only attributes that carry their source text have these, and that is saved instead.
                   [](const Verbatim& /*graph*/) { Q_UNREACHABLE(); },
                   [](const List& /*nested*/) { Q_UNREACHABLE(); },
               },
               item.data);
}

void encodeList(const List& list, ge::AttrDef& message)
{
    if (list.kind == ListKind::IntegerLists) {
        ge::ListListInt& rows = *message.mutable_list_list_int();
        for (const Value& row : list.items) {
            const std::vector<std::int64_t> numbers = integersOf(&row);
            rows.add_list_list_i()->mutable_list_i()->Add(numbers.begin(), numbers.end());
        }
    } else if (list.kind == ListKind::RealLists) {
        ge::ListListFloat& rows = *message.mutable_list_list_float();
        for (const Value& row : list.items) {
            ge::ListListFloat::Row& encoded = *rows.add_list_list_f();
            for (const Value& real : std::get<List>(row.data).items) {
                encoded.add_list_f(static_cast<float>(std::get<double>(real.data)));
            }
        }
    } else {
        message.mutable_list()->set_val_type(static_cast<ge::ListValue::Kind>(list.kind));
        for (const Value& item : list.items) {
            encodeItem(item, *message.mutable_list());
        }
    }
}

void encodeValue(const Value& value, ge::AttrDef& message)
{
    std::visit(Overloaded{
                   [&](const Verbatim& source) {
                       if (!source.text.empty()) {
                           message.add_unrecognized(source.text);
                       }
                   },
                   [&](bool flag) { message.set_b(flag); },
                   [&](std::int64_t number) { message.set_i(number); },
                   [&](double real) { message.set_f(static_cast<float>(real)); },
                   [&](const std::string& text) { message.set_s(text); },
                   [&](const LongText& text) { message.set_s(text.bytes.read()); },
                   [&](const Blob& blob) { message.set_bt(blob.read()); },
                   [&](DataTypeCode code) { message.set_dt(code.number); },
                   [&](const Tensor& tensor) {
                       tensor.data ? encodeTensor(tensor, *message.mutable_t())
                                   : encodeDesc(*tensor.desc, *message.mutable_td());
                   },
                   [&](const List& list) { encodeList(list, message); },
                   [&](const Record& record) { encodeRecord(record, *message.mutable_func()); },
               },
               value.data);
}

void encodeScalarField(const Value& value, const pb::FieldDescriptor* field, pb::Message& message)
{
    const pb::Reflection& set = *message.GetReflection();
    const bool adds = field->is_repeated();
    switch (field->cpp_type()) {
    case pb::FieldDescriptor::CPPTYPE_BOOL:
        return (set.*(adds ? &pb::Reflection::AddBool : &pb::Reflection::SetBool))(&message, field,
                                                                                   std::get<bool>(value.data));
    case pb::FieldDescriptor::CPPTYPE_INT64:
        return (set.*(adds ? &pb::Reflection::AddInt64 : &pb::Reflection::SetInt64))(
            &message, field, std::get<std::int64_t>(value.data));
    case pb::FieldDescriptor::CPPTYPE_UINT32:
        return set.SetUInt32(&message, field, static_cast<std::uint32_t>(std::get<std::int64_t>(value.data)));
    default:
        const auto& text = std::get<std::string>(value.data);
        return adds ? set.AddString(&message, field, text) : set.SetString(&message, field, text);
    }
}

/// Undescribed ports at the end are left out, as in the files that have such ports.
void encodePorts(const std::vector<Port>& ports, pb::RepeatedPtrField<ge::TensorDescriptor>& descs)
{
    const auto end =
        std::ranges::find_if(std::views::reverse(ports), [](const Port& port) { return port.desc != nullptr; }).base();
    std::for_each(ports.begin(), end,
                  [&](const Port& port) { encodeDesc(port.desc ? *port.desc : TensorDesc(), *descs.Add()); });
}

} // namespace

void encodeOperator(const Operator& op, ge::OpDef& message)
{
    message.set_name(op.name);
    message.set_type(op.type);
    encodeAttributes(op.attributes, *message.mutable_attr());
    encodeFields(op.fields, message);
    encodePorts(op.inputs, *message.mutable_input_desc());
    encodePorts(op.outputs, *message.mutable_output_desc());
    for (const std::string& name : op.subgraphs) {
        message.add_subgraph_name(name);
    }
}

void encodeAttributes(const Attributes& attributes, pb::RepeatedPtrField<ge::AttrEntry>& entries)
{
    for (const AttributePtr& attribute : attributes) {
        ge::AttrEntry& entry = *entries.Add();
        entry.set_key(attribute->key);
        if (attribute->source.empty()) {
            encodeValue(attribute->value, *entry.mutable_value());
        } else {
            entry.mutable_value()->add_unrecognized(attribute->source);
        }
    }
}

void encodeFields(const Attributes& fields, pb::Message& message)
{
    const pb::Descriptor& type = *message.GetDescriptor();
    for (const AttributePtr& field : fields) {
        if (const auto* source = field->value.get<Verbatim>()) {
            message.GetReflection()->AddString(&message, type.FindFieldByName(unrecognizedField), source->text);
        } else if (const List* list = field->value.get<List>()) {
            for (const Value& item : list->items) {
                encodeScalarField(item, type.FindFieldByName(field->key), message);
            }
        } else {
            encodeScalarField(field->value, type.FindFieldByName(field->key), message);
        }
    }
}

} // namespace passlens
