#include "core/formats/ge/compressed_attributes.h"

#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

using Entries = google::protobuf::RepeatedPtrField<ge::AttrEntry>;

void takeTables(Entries& entries, AttributeTables& tables)
{
    const std::map<std::string_view, ge::ListValue*> wanted{{"attr_name_enum", &tables.names},
                                                            {"attr_value_enum", &tables.values},
                                                            {"attrs_use_string_value", &tables.hasStringValue},
                                                            {"om_compress_version", nullptr}};
    for (auto entry = entries.begin(); entry != entries.end();) {
        const auto table = wanted.find(entry->key());
        if (table != wanted.end() && table->second) {
            *table->second = entry->value().list();
        }
        entry = table == wanted.end() ? entry + 1 : entries.erase(entry);
    }
}

/// After a NUL come the digits of a number in base 127, the lowest first, each raised by one.
std::int64_t numberIn(std::string_view key)
{
    constexpr std::size_t longestKey = 6;
    std::int64_t number = 0;
    for (std::size_t index = std::min(key.size(), longestKey) - 1; index > 0; --index) {
        number = number * 127 + static_cast<unsigned char>(key[index]) - 1;
    }
    return key.size() > longestKey ? -1 : number;
}

class Expander {
public:
    explicit Expander(const AttributeTables& tables) : m_tables(tables) {}

    void expand(ge::OpDef& op)
    {
        m_node = &op.name();
        expand(*op.mutable_attr());
        for (auto* descs : {op.mutable_input_desc(), op.mutable_output_desc()}) {
            for (ge::TensorDescriptor& desc : *descs) {
                expand(*desc.mutable_attr());
            }
        }
    }

    QString fault;

private:
    void expand(Entries& entries)
    {
        for (ge::AttrEntry& entry : entries) {
            if (entry.key().starts_with('\0')) {
                const std::int64_t number = numberIn(entry.key());
                entry.set_key(lookUp(m_tables.names, number));
                if (number >= 0 && number < m_tables.hasStringValue.b_size() &&
                    m_tables.hasStringValue.b(static_cast<int>(number))) {
                    expandValue(*entry.mutable_value());
                }
            }
            if (entry.value().t().desc().attr_size() > 0) {
                expand(*entry.mutable_value()->mutable_t()->mutable_desc()->mutable_attr());
            }
        }
    }

    void expandValue(ge::AttrDef& value)
    {
        if (value.value_case() == ge::AttrDef::kI) {
            value.set_s(lookUp(m_tables.values, value.i()));
        } else if (value.list().i_size() > 0 || value.list().val_type() == ge::ListValue::VT_LIST_INT) {
            ge::ListValue& list = *value.mutable_list();
            for (const std::int64_t number : list.i()) {
                list.add_s(lookUp(m_tables.values, number));
            }
            list.clear_i();
            list.set_val_type(ge::ListValue::VT_LIST_STRING);
        }
    }

    std::string lookUp(const ge::ListValue& table, std::int64_t number)
    {
        if (number >= 0 && number < table.s_size()) {
            return table.s(static_cast<int>(number));
        }
        fault = Tr::tr("a compressed attribute of node \"%1\" refers to entry %2 of a table that has %3.")
                    .arg(printable(*m_node), QString::number(number), QString::number(table.s_size()));
        return {};
    }

    const AttributeTables& m_tables;
    const std::string* m_node = nullptr;
};

} // namespace

QString expandAttributes(ge::ModelDef& model, AttributeTables& tables)
{
    takeTables(*model.mutable_attr(), tables);
    if (tables.names.s().empty()) {
        return {};
    }
    Expander expander(tables);
    for (ge::GraphDef& graph : *model.mutable_graph()) {
        for (ge::OpDef& op : *graph.mutable_op()) {
            expander.expand(op);
        }
    }
    return expander.fault;
}

} // namespace passlens
