#include "core/formats/pypto/pypto_values.h"

#include "core/formats/pypto/pypto_symbols.h"
#include "core/graph/operator_types.h"

namespace passlens {
namespace {

constexpr auto dataTypes =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"DT_INT4", "DT_INT4"},
                                                                  {"DT_INT8", "DT_INT8"},
                                                                  {"DT_INT16", "DT_INT16"},
                                                                  {"DT_INT32", "DT_INT32"},
                                                                  {"DT_INT64", "DT_INT64"},
                                                                  {"DT_FP8", "DT_FP8"},
                                                                  {"DT_FP16", "DT_FLOAT16"},
                                                                  {"DT_FP32", "DT_FLOAT"},
                                                                  {"DT_BF16", "DT_BF16"},
                                                                  {"DT_HF4", "DT_HIFLOAT4"},
                                                                  {"DT_HF8", "DT_HIFLOAT8"},
                                                                  {"DT_UINT8", "DT_UINT8"},
                                                                  {"DT_UINT16", "DT_UINT16"},
                                                                  {"DT_UINT32", "DT_UINT32"},
                                                                  {"DT_UINT64", "DT_UINT64"},
                                                                  {"DT_BOOL", "DT_BOOL"},
                                                                  {"DT_DOUBLE", "DT_DOUBLE"},
                                                                  {"DT_FP8E4M3", "DT_FLOAT8_E4M3FN"},
                                                                  {"DT_FP8E5M2", "DT_FLOAT8_E5M2"},
                                                                  {"DT_FP8E8M0", "DT_FLOAT8_E8M0"},
                                                                  {"DT_FP4_E2M1X2", "DT_FP4_E2M1X2"},
                                                                  {"DT_FP4_E1M2X2", "DT_FP4_E1M2X2"},
                                                                  {"DT_FP4_E2M1", "DT_FLOAT4_E2M1"},
                                                                  {"DT_FP4_E1M2", "DT_FLOAT4_E1M2"}});
constexpr auto formats =
    std::to_array<std::string_view>({"ND", "NZ", "NC1HWC0", "NDC1HWC0", "FRACTAL_Z", "FRACTAL_Z_3D"});

/// GE's name where it has the type, so that sizes are worked out in one place.
std::string dataTypeOf(const PyPtoJson* json)
{
    const std::string text = textOf(json);
    const std::int64_t code = integerOf(json).value_or(
        std::ranges::find(dataTypes, text, &decltype(dataTypes)::value_type::first) - dataTypes.begin());
    return code >= 0 && code < std::ssize(dataTypes) ? std::string(dataTypes.at(code).second) : text;
}

std::string formatOf(const PyPtoJson* json)
{
    const std::int64_t code = integerOf(json).value_or(-1);
    return code >= 0 && code < std::ssize(formats) ? std::string(formats.at(code)) : textOf(json);
}

Value valueOf(const PyPtoJson& json)
{
    if (json.is_object()) {
        Record record;
        for (const auto& [key, item] : json.get_ref<const PyPtoJson::object_t&>()) {
            record.members.append(key, valueOf(item));
        }
        return {std::move(record)};
    }
    if (json.is_array()) {
        return listOf(ListKind::Undeclared, json, valueOf);
    }
    if (const std::optional<std::int64_t> number = integerOf(&json)) {
        return {*number};
    }
    return json.is_boolean()        ? Value{json.get<bool>()}
           : json.is_number_float() ? Value{json.get<double>()}
           : json.is_null()         ? Value{Verbatim{"null"}}
                                    : Value{textOf(&json)};
}

Value valueOfMember(std::string_view key, const PyPtoJson& json)
{
    if (key == "hash" || key == "calleehash") {
        return {textOf(&json)};
    }
    if (isOneOf(key, {"mem_type", "mem.type"}) && json.is_object()) {
        Record record;
        for (const auto& [which, code] : json.get_ref<const PyPtoJson::object_t&>()) {
            record.members.append(which, {memoryNameOf(code)});
        }
        return {std::move(record)};
    }
    std::optional<Value> symbols = key == "dynoffset" || key == "dynvalidshape" ? readSymbolicList(json) : std::nullopt;
    return symbols ? std::move(*symbols) : valueOf(json);
}

} // namespace

Attributes PyPtoValues::attributesOf(const PyPtoJson& object, std::initializer_list<std::string_view> skipped)
{
    Attributes attributes;
    if (!object.is_object()) {
        return attributes;
    }
    for (const auto& [key, json] : object.get_ref<const PyPtoJson::object_t&>()) {
        if (!isOneOf(key, skipped)) {
            AttributePtr& attribute = m_attributes[{key, &json}];
            attribute =
                attribute ? attribute : std::make_shared<const Attribute>(Attribute{key, valueOfMember(key, json)});
            attributes.append(attribute);
        }
    }
    return attributes;
}

Attributes PyPtoValues::attributesOfOperation(const PyPtoJson& operation, bool isCurrentDialect)
{
    // "static" only repeats other keys.
    Attributes attributes = attributesOf(operation, {"kind", "opcode", "ioperands", "ooperands", "op_attr", "static"});
    if (const PyPtoJson* named = member(operation, {"op_attr"})) {
        for (const AttributePtr& attribute : attributesOf(*named, {})) {
            attributes.find(attribute->key) ? attributes.append("op_attr." + attribute->key, attribute->value)
                                            : attributes.append(attribute);
        }
    }
    const PyPtoJson* positional = isCurrentDialect ? member(operation, {"attr"}) : nullptr;
    if (std::optional<Record> record =
            positional ? readPositional(textOf(member(operation, {"opcode"})), *positional) : std::nullopt) {
        attributes.set("attr", {std::move(*record)});
    }
    return attributes;
}

TensorDescPtr PyPtoValues::descOf(const PyPtoJson& tensor, const PyPtoJson* raw)
{
    TensorDesc desc{.attributes = attributesOf(tensor, {"kind", "shape", "format"})};
    if (const PyPtoJson* shape = member(tensor, {"shape"}); shape && shape->is_array()) {
        desc.shape.emplace();
        for (const PyPtoJson& dimension : *shape) {
            desc.shape->push_back(std::max(integerOf(&dimension).value_or(unknownDimension), unknownDimension));
        }
    }
    desc.format = formatOf(member(tensor, {"format"}));
    if (raw) {
        desc.dataType = dataTypeOf(member(*raw, {"datatype"}));
        desc.format = desc.format.empty() ? formatOf(member(*raw, {"format"})) : desc.format;
        desc.attributes.set("rawtensor", {Record{textOf(member(*raw, {"symbol", "rawmagic"})),
                                                 attributesOf(*raw, {"kind", "datatype", "format"})}});
    }
    const PyPtoJson* memory = member(tensor, {"mem_type", "mem.type", "memorytype"});
    memory = memory && memory->is_object() ? member(*memory, {"asis", "tobe"}) : memory;
    if (memory) {
        desc.label = memoryNameOf(*memory);
    }
    return std::make_shared<const TensorDesc>(std::move(desc));
}

} // namespace passlens
