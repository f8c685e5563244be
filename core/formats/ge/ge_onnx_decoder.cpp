#include "core/formats/ge/ge_onnx_decoder.h"

#include "core/formats/limits.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/graph/operator_types.h"
#include "core/support/error.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace passlens {
namespace {

namespace pb = google::protobuf;
using Flat = onnx::AttributeProto;

/// "input_desc_shape:2" is the shape of input 2. The JSON form, "input_desc_2", has no member.
struct PortKey {
    std::string_view member;
    int port = 0;
    /// "…:2_0" is a row of a list of lists.
    bool isRow = false;
};

std::optional<PortKey> portKeyOf(std::string_view name)
{
    if (!name.starts_with("input_desc_") && !name.starts_with("output_desc_")) {
        return std::nullopt;
    }
    name.remove_prefix(name.find("desc_") + 5);
    const std::size_t colon = name.rfind(':');
    PortKey key{colon == std::string_view::npos ? std::string_view() : name.substr(0, colon)};
    const auto [end, fault] = std::from_chars(name.begin() + (colon + 1), name.end(), key.port);
    key.isRow = end != name.end();
    return fault == std::errc() && key.port >= 0 ? std::optional(key) : std::nullopt;
}

std::size_t checkedPortCount(std::int64_t count)
{
    if (count < 0 || count > limits::ports) {
        throw Error(limits::tooManyPorts());
    }
    return count;
}

/// The encoding turns booleans into integers. These are the ones that passes read.
bool isFlag(std::string_view name)
{
    return isOneOf(name, {"continuous_input", "continuous_output", "_no_padding_continuous_input", "_is_unknown_shape",
                          "_force_unknown_shape", "_is_support_addr_refresh", "_force_attach_stream", "reference",
                          "no_reuse_mem_flag"});
}

void convert(const Flat& flat, ge::AttrDef& value)
{
    switch (flat.type()) {
    case Flat::INT:
        return isFlag(flat.name()) ? value.set_b(flat.i() != 0) : value.set_i(flat.i());
    case Flat::FLOAT:
        return value.set_f(flat.f());
    case Flat::STRING:
        return value.set_s(flat.s());
    default:
        ge::ListValue& list = *value.mutable_list();
        *list.mutable_i() = flat.ints();
        *list.mutable_f() = flat.floats();
        *list.mutable_s() = flat.strings();
        list.set_val_type(flat.type() == Flat::STRINGS  ? ge::ListValue::VT_LIST_STRING
                          : flat.type() == Flat::FLOATS ? ge::ListValue::VT_LIST_FLOAT
                                                        : ge::ListValue::VT_LIST_INT);
    }
}

/// Sets the plain field of that name, if `message` has one with a number from `first` to `last`.
bool setField(pb::Message& message, std::string_view name, const Flat& flat, int first, int last)
{
    const pb::FieldDescriptor* field = message.GetDescriptor()->FindFieldByName(std::string(name));
    if (!field || field->number() < first || field->number() > last) {
        return false;
    }
    const pb::Reflection& set = *message.GetReflection();
    const bool isText = field->cpp_type() == pb::FieldDescriptor::CPPTYPE_STRING;
    const bool isBool = field->cpp_type() == pb::FieldDescriptor::CPPTYPE_BOOL;
    if (!field->is_repeated()) {
        isText   ? set.SetString(&message, field, flat.s())
        : isBool ? set.SetBool(&message, field, flat.i() != 0)
                 : set.SetInt64(&message, field, flat.i());
        return true;
    }
    set.ClearField(&message, field); // is_input_const comes twice
    for (int index = 0; index < (isText ? flat.strings_size() : flat.ints_size()); ++index) {
        isText   ? set.AddString(&message, field, flat.strings(index))
        : isBool ? set.AddBool(&message, field, flat.ints(index) != 0)
                 : set.AddInt64(&message, field, flat.ints(index));
    }
    return true;
}

ge::AttrDef& attributeNamed(pb::RepeatedPtrField<ge::AttrEntry>& entries, std::string_view key)
{
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return entry.key() == key; });
    ge::AttrEntry& entry = found == entries.end() ? *entries.Add() : *found;
    entry.set_key(std::string(key));
    return *entry.mutable_value();
}

/// Returns false if a description has no such member.
bool setMember(ge::TensorDescriptor& desc, std::string_view member, const Flat& flat)
{
    if (ge::DataType type{}; member == "dtype" && ge::DataType_Parse(flat.s(), &type)) {
        desc.set_dtype(type);
    } else if (member == "dtype") {
        attributeNamed(*desc.mutable_attr(), member).set_s(flat.s());
    } else if (member == "shape") {
        *desc.mutable_shape()->mutable_dim() = flat.ints();
    } else if (member == "layout") {
        desc.set_layout(flat.s());
    } else if (isOneOf(member, {"origin_dtype", "origin_layout", "origin_shape"})) {
        convert(flat, attributeNamed(*desc.mutable_attr(), member == "origin_dtype"    ? "origin_data_type"
                                                           : member == "origin_layout" ? "origin_format"
                                                                                       : member));
    } else {
        return setField(desc, member, flat, ge::TensorDescriptor::kSizeFieldNumber,
                        ge::TensorDescriptor::kCmpsTabOffsetFieldNumber);
    }
    return true;
}

/// A tensor attribute of the JSON form is an AttrDef as protobuf text. Any other text stays a string.
void parseAttribute(const Flat& flat, ge::AttrDef& value)
{
    if (flat.type() != Flat::STRING || !parseWhole(flat.s(), value)) {
        value.Clear();
        convert(flat, value);
    }
}

void readJsonForm(const std::string& name, const std::string& text, ge::TensorDescriptor& desc)
{
    try {
        const nlohmann::json json = nlohmann::json::parse(text);
        for (const auto& [member, value] : json.get_ref<const nlohmann::json::object_t&>()) {
            Flat flat;
            flat.set_type(value.is_string() ? Flat::STRING : value.is_array() ? Flat::INTS : Flat::INT);
            if (value.is_string()) {
                flat.set_s(value.get<std::string>());
            } else if (value.is_array()) {
                std::ranges::for_each(value,
                                      [&](const nlohmann::json& item) { flat.add_ints(item.get<std::int64_t>()); });
            } else if (!value.is_null()) {
                flat.set_i(value.is_boolean() ? std::int64_t{value.get<bool>()} : value.get<std::int64_t>());
            }
            if (!setMember(desc, member, flat)) {
                parseAttribute(flat, attributeNamed(*desc.mutable_attr(), member));
            }
        }
    } catch (const nlohmann::json::exception& fault) {
        throw Error(Tr::tr("bad value for \"%1\": %2").arg(printable(name), printable(fault.what())));
    }
}

/// "value_desc_shape" and "value_data" are parts of the tensor attribute "value".
bool addToTensor(const Flat& flat, std::span<const Flat* const> all, ge::OpDef& op)
{
    const std::string_view name = flat.name();
    const bool isData = name.ends_with("_data");
    const std::size_t split = name.rfind(isData ? "_data" : "_desc_");
    if (split == std::string_view::npos) {
        return false;
    }
    const std::string key(name.substr(0, split));
    if (std::ranges::none_of(all,
                             [typeKey = key + "_desc_dtype"](const Flat* other) { return other->name() == typeKey; })) {
        return false;
    }
    ge::TensorDef& tensor = *attributeNamed(*op.mutable_attr(), key).mutable_t();
    if (isData) {
        tensor.set_data(flat.s());
    }
    return isData || setMember(*tensor.mutable_desc(), name.substr(split + 6), flat);
}

} // namespace

GeOnnxDecoder::GeOnnxDecoder(const Payloads& payloads) : m_payloads(payloads), m_decoder(payloads) {}

void GeOnnxDecoder::decode(const onnx::NodeProto& message, std::span<const Flat> attributes, UnlinkedNode& node)
{
    ge::OpDef op;
    op.set_name(message.name());
    op.set_type(message.op_type().substr(message.op_type().starts_with("ge:") ? 3 : 0));
    *op.mutable_input() = message.input();
    PartsOfPort inputs;
    PartsOfPort outputs;
    for (const Flat flat : attributes) {
        const std::string& name = flat->name();
        const bool isInput = name.starts_with('i');
        if (name == "input_desc_nums" || name == "output_desc_nums") {
            (isInput ? node.op.inputs : node.op.outputs).resize(checkedPortCount(flat->i()));
        } else if (const std::optional<PortKey> key = portKeyOf(name)) {
            (isInput ? inputs : outputs)[key->port].push_back(flat);
        } else if (!setField(op, name, *flat, ge::OpDef::kIdFieldNumber, ge::OpDef::kIsInputConstFieldNumber) &&
                   !addToTensor(*flat, attributes, op)) {
            node.op.attributes.append(plainAttribute(flat));
        }
    }
    addPorts(inputs, node.op.inputs);
    addPorts(outputs, node.op.outputs);
    m_decoder.addOp(op, node);
}

void GeOnnxDecoder::addPorts(const PartsOfPort& parts, std::vector<Port>& ports)
{
    for (const auto& [port, flats] : parts) {
        TensorDescPtr& desc = m_descs[flats];
        desc = desc ? desc : descFrom(flats);
        ports.resize(std::max(ports.size(), checkedPortCount(std::int64_t{port} + 1)));
        ports[port].desc = desc;
    }
}

TensorDescPtr GeOnnxDecoder::descFrom(const std::vector<Flat>& parts) const
{
    ge::TensorDescriptor desc;
    for (const Flat flat : parts) {
        const PortKey key = *portKeyOf(flat->name());
        const std::string_view attribute =
            key.member.substr(key.member.starts_with("attr_") && key.member != "attr_groups" ? 5 : 0);
        if (key.member.empty()) {
            readJsonForm(flat->name(), m_payloads.blobOf(flat->s()).read(), desc);
        } else if (key.isRow) {
            *attributeNamed(*desc.mutable_attr(), attribute)
                 .mutable_list_list_int()
                 ->add_list_list_i()
                 ->mutable_list_i() = flat->ints();
        } else if (!setMember(desc, key.member, *flat)) {
            convert(*flat, attributeNamed(*desc.mutable_attr(), attribute));
        }
    }
    return m_decoder.tensorDesc(desc);
}

AttributePtr GeOnnxDecoder::plainAttribute(Flat flat)
{
    AttributePtr& attribute = m_attributes[flat];
    if (!attribute) {
        ge::AttrEntry entry;
        entry.set_key(flat->name());
        convert(*flat, *entry.mutable_value());
        attribute = m_decoder.attribute(entry);
    }
    return attribute;
}

} // namespace passlens
