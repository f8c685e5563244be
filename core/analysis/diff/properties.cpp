#include "core/analysis/diff/properties.h"

#include "core/graph/operator_types.h"
#include "core/graph/tensor_desc.h"

namespace passlens {
namespace {

/// They repeat the edges or the name, or only mark the record.
bool isDerived(std::string_view key)
{
    return isOneOf(key, {"has_out_attr", "src_name", "src_index", "dst_name", "dst_index", "input_name", "opmagic"});
}

std::optional<std::int64_t> numberIn(const Value& value)
{
    return value.get<bool>()           ? std::optional<std::int64_t>(*value.get<bool>())
           : value.get<std::int64_t>() ? std::optional(*value.get<std::int64_t>())
                                       : std::nullopt;
}

bool survivesFlattening(const Value& value)
{
    const List* list = value.get<List>();
    const Value& item = list && !list->items.empty() ? list->items.front() : value;
    return numberIn(item) || item.get<double>();
}

/// In either of its two places, which the encodings do not tell apart.
bool statesConstantInputs(const Operator& op)
{
    return std::ranges::any_of(std::array{&op.attributes, &op.fields}, [](const Attributes* place) {
        const List* flags = place->get<List>("is_input_const");
        return flags && !flags->items.empty();
    });
}

Attributes mainPartsOf(const TensorDesc& desc)
{
    Attributes parts;
    parts.append("dtype", {desc.dataType});
    parts.append("shape", integerList(desc.shape.value_or(Shape())));
    parts.append("format", {desc.format});
    parts.append("memory", {desc.label});
    return parts;
}

} // namespace

PropertyComparer::PropertyComparer(std::string_view oldFormat, std::string_view newFormat, const QStringList& hidden)
    : m_crossesFormats(oldFormat != newFormat), m_oldIsFlat(m_crossesFormats && oldFormat == "ge_onnx"),
      m_newIsFlat(m_crossesFormats && newFormat == "ge_onnx"),
      m_hasOnlyStructure(m_crossesFormats && (oldFormat == "dot" || newFormat == "dot"))
{
    QStringList patterns{"(?!)"};
    for (const QString& key : hidden) {
        patterns += QRegularExpression::escape(key).replace("\\*", ".*");
    }
    m_hidden.setPattern(QRegularExpression::anchoredPattern(patterns.join(u'|')));
}

std::vector<PropertyChange> PropertyComparer::compare(const Operator& before, const Operator& after)
{
    Changes changes;
    if (m_hasOnlyStructure) {
        return changes;
    }
    compare(before.attributes, after.attributes, {}, Kind::Attribute, changes);
    compare(before.fields, after.fields, {}, Kind::Detail, changes);
    // GE keeps this one both as an attribute and as a field.
    if (std::ranges::count(changes, "is_input_const", &PropertyChange::key) > 1) {
        changes.erase(std::ranges::find(changes, "is_input_const", &PropertyChange::key));
    }
    if (m_crossesFormats && statesConstantInputs(before) == statesConstantInputs(after)) {
        std::erase_if(changes, [](const PropertyChange& one) {
            return one.key == "is_input_const" && !(one.before && one.after);
        });
    }
    if (before.subgraphs != after.subgraphs && !m_oldIsFlat && !m_newIsFlat) {
        changes.push_back({.key = "subgraphs",
                           .before = listOf(ListKind::Text, before.subgraphs, std::identity()),
                           .after = listOf(ListKind::Text, after.subgraphs, std::identity())});
    }
    comparePorts(before, after, changes);
    return changes;
}

void PropertyComparer::comparePorts(const Operator& before, const Operator& after, Changes& changes)
{
    static const TensorDesc undescribed;
    for (const auto place : {PropertyChange::Place::Input, PropertyChange::Place::Output}) {
        const bool isInput = place == PropertyChange::Place::Input;
        const auto count = static_cast<int>(isInput ? std::max(before.inputs.size(), after.inputs.size())
                                                    : std::max(before.outputs.size(), after.outputs.size()));
        for (int port = 0; port < count; ++port) {
            const TensorDescPtr& was = (isInput ? before.input(port) : before.output(port)).desc;
            const TensorDescPtr& is = (isInput ? after.input(port) : after.output(port)).desc;
            if (!sameContent(was, is) && (was || !m_oldIsFlat) && (is || !m_newIsFlat)) {
                compare(was ? *was : undescribed, is ? *is : undescribed, {place, port}, changes);
            }
        }
    }
}

std::vector<PropertyChange> PropertyComparer::compare(const Header& before, const Header& after)
{
    Changes changes;
    if (before.name != after.name) {
        changes.push_back({.key = "name", .before = Value{before.name}, .after = Value{after.name}});
    }
    if (!m_hasOnlyStructure && !m_oldIsFlat && !m_newIsFlat) {
        compare(before.attributes, after.attributes, {}, Kind::Attribute, changes);
    }
    return changes;
}

void PropertyComparer::compare(const Attributes& before, const Attributes& after, const PropertyChange& where,
                               Kind kind, Changes& changes)
{
    const auto note = [&](const std::string& key, const Value* was, const Value* is) {
        if ((!was || !is || !isSame(*was, *is)) && !isDerived(key) && !isHidden(key) &&
            !isLostInEncoding(key, was, is, kind)) {
            changes.push_back({where.place, where.port, key, was ? std::optional(*was) : std::nullopt,
                               is ? std::optional(*is) : std::nullopt});
        }
    };
    if (before == after) {
        return;
    }
    for (const AttributePtr& attribute : before) {
        note(attribute->key, before.find(attribute->key), after.find(attribute->key));
    }
    for (const AttributePtr& attribute : after) {
        if (!before.find(attribute->key)) {
            note(attribute->key, nullptr, &attribute->value);
        }
    }
}

void PropertyComparer::compare(const TensorDesc& before, const TensorDesc& after, const PropertyChange& where,
                               Changes& changes)
{
    compare(mainPartsOf(before), mainPartsOf(after), where, Kind::Detail, changes);
    compare(before.attributes, after.attributes, where, Kind::Detail, changes);
    compare(before.fields, after.fields, where, Kind::Detail, changes);
}

bool PropertyComparer::isLostInEncoding(const std::string& key, const Value* before, const Value* after,
                                        Kind kind) const
{
    if (!m_crossesFormats || (before && after)) {
        return false;
    }
    if (key.starts_with("_input_name_") || key.starts_with("_output_name_") || key.starts_with("_ir_") ||
        isOneOf(key, {"_op_slice_info", "_l2fusion_ToOpStruct"})) {
        return true;
    }
    if ((!m_oldIsFlat && !m_newIsFlat) || key == "is_input_const") {
        return false;
    }
    // ge_onnx writes a weight's description where ge_proto leaves the weight out, and a list of lists as key_0, key_1.
    const Value& value = before ? *before : *after;
    const bool isOnFlatSide = (before != nullptr) == m_oldIsFlat;
    return kind == Kind::Detail ||
           (isOnFlatSide ? value.get<Tensor>() || (value.get<List>() && !key.empty() && std::isdigit(key.back()))
                         : !survivesFlattening(value));
}

bool PropertyComparer::isSame(const Value& a, const Value& b)
{
    if (&a == &b) {
        return true;
    }
    if (a.get<List>() && b.get<List>()) {
        return std::ranges::equal(a.get<List>()->items, b.get<List>()->items,
                                  [this](const Value& x, const Value& y) { return isSame(x, y); });
    }
    if (a.get<Record>() && b.get<Record>()) {
        Changes changes;
        compare(a.get<Record>()->members, b.get<Record>()->members, {}, Kind::Attribute, changes);
        return changes.empty() && a.get<Record>()->name == b.get<Record>()->name;
    }
    if (a.get<Tensor>() && b.get<Tensor>()) {
        return isSameTensor(*a.get<Tensor>(), *b.get<Tensor>());
    }
    return a == b || (m_crossesFormats && numberIn(a) && numberIn(a) == numberIn(b));
}

bool PropertyComparer::isSameTensor(const Tensor& a, const Tensor& b)
{
    Changes changes;
    compare(a.desc ? *a.desc : TensorDesc(), b.desc ? *b.desc : TensorDesc(), {}, changes);
    const auto hasElements = [](const Tensor& tensor) { return tensor.data && !tensor.data->read(1).empty(); };
    return changes.empty() && ((m_crossesFormats && (!hasElements(a) || !hasElements(b))) || a.data == b.data);
}

bool PropertyComparer::isHidden(const std::string& key)
{
    const auto [entry, isNew] = m_isHidden.try_emplace(key);
    return entry->second = isNew ? m_hidden.match(QString::fromStdString(key)).hasMatch() : entry->second;
}

} // namespace passlens
