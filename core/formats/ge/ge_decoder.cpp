#include "core/formats/ge/ge_decoder.h"

#include "core/formats/ge/ge_printer.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/graph/data_type.h"

namespace passlens {
namespace {

namespace pb = google::protobuf;

Value integers(const pb::RepeatedField<std::int64_t>& numbers)
{
    return listOf(ListKind::Integer, numbers, [](std::int64_t number) { return number; });
}

Value reals(const pb::RepeatedField<float>& numbers)
{
    return listOf(ListKind::Real, numbers, [](double number) { return number; });
}

/// Old releases kept the types that their schema lacked in an attribute, which overrides the field.
const DataType* legacyDataType(const Attributes& attributes)
{
    const auto* number = attributes.get<std::int64_t>("__tensor_desc_data_type__");
    if (!number || *number == 13) {
        return number ? dataTypeNamed("DT_DUAL") : nullptr;
    }
    return (*number >= 14 && *number <= 22) || *number == 33 ? dataTypeWithApiNumber(*number) : nullptr;
}

/// With `index` = -1 the field is a single one.
Value scalarField(const pb::Message& message, const pb::FieldDescriptor* field, int index)
{
    const pb::Reflection& get = *message.GetReflection();
    switch (field->cpp_type()) {
    case pb::FieldDescriptor::CPPTYPE_BOOL:
        return {index < 0 ? get.GetBool(message, field) : get.GetRepeatedBool(message, field, index)};
    case pb::FieldDescriptor::CPPTYPE_INT64:
        return {index < 0 ? get.GetInt64(message, field) : get.GetRepeatedInt64(message, field, index)};
    case pb::FieldDescriptor::CPPTYPE_UINT32:
        return {std::int64_t{get.GetUInt32(message, field)}};
    default:
        return {index < 0 ? get.GetString(message, field) : get.GetRepeatedString(message, field, index)};
    }
}

} // namespace

GeDecoder::GeDecoder(const Payloads& payloads) : m_payloads(payloads) {}

std::string GeDecoder::sourceOf(const pb::Message& message) const
{
    return m_payloads.restoreIn(printOnOneLine(message));
}

Attributes GeDecoder::otherFields(const pb::Message& message, std::initializer_list<int> handled) const
{
    const pb::Reflection& reflection = *message.GetReflection();
    std::vector<const pb::FieldDescriptor*> present;
    reflection.ListFields(message, &present);
    Attributes fields;
    for (const pb::FieldDescriptor* field : present) {
        std::string name(field->name());
        if (std::ranges::contains(handled, field->number())) {
            continue;
        }
        if (name == unrecognizedField) {
            for (int index = 0; index < reflection.FieldSize(message, field); ++index) {
                std::string text = reflection.GetRepeatedString(message, field, index);
                std::string key = text.substr(0, text.find_first_of(": {<"));
                fields.append(std::move(key), {Verbatim{std::move(text)}});
            }
        } else if (field->message_type()) {
            fields.append(name, {Verbatim{name + " { " + sourceOf(reflection.GetMessage(message, field)) + " }"}});
        } else if (field->is_repeated()) {
            List list;
            for (int index = 0; index < reflection.FieldSize(message, field); ++index) {
                list.items.push_back(scalarField(message, field, index));
            }
            fields.append(std::move(name), {std::move(list)});
        } else {
            fields.append(std::move(name), scalarField(message, field, -1));
        }
    }
    return fields;
}

void GeDecoder::addAttributes(const pb::RepeatedPtrField<ge::AttrEntry>& entries, Attributes& attributes) const
{
    for (const ge::AttrEntry& entry : entries) {
        attributes.append(attribute(entry));
    }
}

AttributePtr GeDecoder::attribute(const ge::AttrEntry& entry) const
{
    bool exact = entry.value().unrecognized().empty();
    Value decoded = value(entry.value(), exact);
    return std::make_shared<const Attribute>(
        Attribute{entry.key(), std::move(decoded), exact ? "" : sourceOf(entry.value())});
}

Value GeDecoder::value(const ge::AttrDef& message, bool& exact) const
{
    switch (message.value_case()) {
    case ge::AttrDef::kList:
        return list(message.list(), exact);
    case ge::AttrDef::kS:
        return m_payloads.textOf(message.s());
    case ge::AttrDef::kI:
        return {message.i()};
    case ge::AttrDef::kF:
        return {double{message.f()}};
    case ge::AttrDef::kB:
        return {message.b()};
    case ge::AttrDef::kBt:
        return {m_payloads.blobOf(message.bt())};
    case ge::AttrDef::kFunc:
        return record(message.func(), exact);
    case ge::AttrDef::kTd:
        return {Tensor{tensorDesc(message.td())}};
    case ge::AttrDef::kT:
        return tensor(message.t(), exact);
    case ge::AttrDef::kDt:
        return {DataTypeCode{message.dt()}};
    case ge::AttrDef::kListListInt:
        return listOf(ListKind::IntegerLists, message.list_list_int().list_list_i(),
                      [](auto& row) { return integers(row.list_i()); });
    case ge::AttrDef::kListListFloat:
        return listOf(ListKind::RealLists, message.list_list_float().list_list_f(),
                      [](auto& row) { return reals(row.list_f()); });
    default:
        return {Verbatim{sourceOf(message)}};
    }
}

Value GeDecoder::list(const ge::ListValue& message, bool& exact) const
{
    const bool knownKind = ge::ListValue::Kind_IsValid(message.val_type());
    exact = exact && knownKind && message.unrecognized().empty() && message.g().empty();
    List result{knownKind ? static_cast<ListKind>(message.val_type()) : ListKind::Undeclared};
    const auto add = [&result](const auto& items, auto convert) {
        for (const auto& item : items) {
            result.items.push_back(Value{convert(item)});
        }
    };
    add(message.s(), [&](const std::string& text) { return m_payloads.textOf(text); });
    add(message.i(), [](std::int64_t number) { return number; });
    add(message.f(), [](double real) { return real; });
    add(message.b(), [](bool flag) { return flag; });
    add(message.bt(), [&](const std::string& bytes) { return m_payloads.blobOf(bytes); });
    add(message.td(), [&](const ge::TensorDescriptor& desc) { return Tensor{tensorDesc(desc)}; });
    add(message.t(), [&](const ge::TensorDef& item) { return tensor(item, exact); });
    add(message.g(), [&](const ge::GraphDef& item) { return Verbatim{sourceOf(item)}; });
    add(message.na(), [&](const ge::NamedAttrs& item) { return record(item, exact); });
    add(message.dt(), [](std::int64_t number) { return DataTypeCode{number}; });
    return {std::move(result)};
}

Value GeDecoder::tensor(const ge::TensorDef& message, bool& exact) const
{
    exact = exact && message.unrecognized().empty();
    return {Tensor{message.has_desc() ? tensorDesc(message.desc()) : nullptr, m_payloads.blobOf(message.data())}};
}

Value GeDecoder::record(const ge::NamedAttrs& message, bool& exact) const
{
    exact = exact && message.unrecognized().empty();
    Record result{message.name()};
    addAttributes(message.attr(), result.members);
    return {std::move(result)};
}

TensorDescPtr GeDecoder::tensorDesc(const ge::TensorDescriptor& message) const
{
    using Desc = ge::TensorDescriptor;
    auto desc = std::make_shared<TensorDesc>();
    desc->format = message.layout();
    addAttributes(message.attr(), desc->attributes);
    desc->fields = otherFields(
        message, {Desc::kDtypeFieldNumber, Desc::kShapeFieldNumber, Desc::kLayoutFieldNumber, Desc::kAttrFieldNumber});

    // What is not understood of these two goes among the fields, whose text takes the member's place when saving.
    if (!ge::DataType_IsValid(message.dtype())) {
        desc->fields.append("dtype", {Verbatim{"dtype: " + std::to_string(message.dtype())}});
    }
    if (const auto* unknown = desc->fields.get<Verbatim>("dtype")) {
        desc->dataType = unknown->text.substr(unknown->text.find_last_of(": ") + 1);
    } else if (message.dtype() != ge::DT_UNDEFINED) {
        desc->dataType = ge::DataType_Name(message.dtype());
    }
    if (const DataType* legacy = legacyDataType(desc->attributes); legacy && !desc->fields.find("dtype")) {
        desc->fields.append("dtype", {Verbatim{"dtype: " + ge::DataType_Name(message.dtype())}});
        desc->dataType = legacy->name;
    }
    if (message.has_shape()) {
        desc->shape.emplace(message.shape().dim().begin(), message.shape().dim().end());
    }
    if (!message.shape().unrecognized().empty()) {
        desc->fields.append("shape", {Verbatim{"shape { " + sourceOf(message.shape()) + " }"}});
    }
    return desc;
}

void GeDecoder::addOp(const ge::OpDef& message, UnlinkedNode& node) const
{
    using Op = ge::OpDef;
    Operator& op = node.op;
    op.name = message.name();
    op.type = message.type();
    op.subgraphs.assign(message.subgraph_name().begin(), message.subgraph_name().end());
    addAttributes(message.attr(), op.attributes);
    for (const ge::TensorDescriptor& desc : message.input_desc()) {
        op.inputs.push_back({{}, tensorDesc(desc)});
    }
    for (const ge::TensorDescriptor& desc : message.output_desc()) {
        op.outputs.push_back({{}, tensorDesc(desc)});
    }
    op.fields = otherFields(message, {Op::kNameFieldNumber, Op::kTypeFieldNumber, Op::kInputFieldNumber,
                                      Op::kAttrFieldNumber, Op::kIdFieldNumber, Op::kInputDescFieldNumber,
                                      Op::kOutputDescFieldNumber, Op::kSubgraphNameFieldNumber});
    node.inputs.assign(message.input().begin(), message.input().end());
    node.sortId = message.id();
}

UnlinkedGraph GeDecoder::graph(const ge::GraphDef& message) const
{
    using Def = ge::GraphDef;
    UnlinkedGraph result{{message.name(),
                          {},
                          otherFields(message, {Def::kNameFieldNumber, Def::kOpFieldNumber, Def::kAttrFieldNumber})}};
    addAttributes(message.attr(), result.header.attributes);
    for (const ge::OpDef& op : message.op()) {
        addOp(op, result.nodes.emplace_back());
    }
    return result;
}

Header GeDecoder::modelHeader(const ge::ModelDef& message) const
{
    using Def = ge::ModelDef;
    Header header{message.name(),
                  {},
                  otherFields(message, {Def::kNameFieldNumber, Def::kGraphFieldNumber, Def::kAttrFieldNumber})};
    addAttributes(message.attr(), header.attributes);
    return header;
}

} // namespace passlens
