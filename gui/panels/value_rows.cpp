#include "gui/panels/value_rows.h"

#include "core/graph/describe.h"
#include "core/graph/ge_enums.h"
#include "core/graph/tensor_elements.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

/// A long list opens in ranges, so that no click makes more rows than this.
constexpr std::size_t mostRows = 500;

InspectorRow rowFor(const QString& name, const Value& value);

std::vector<InspectorRow> rowsOfRange(const List& list, std::size_t first, std::size_t end)
{
    std::size_t stride = 1;
    while ((end - first) > stride * mostRows) {
        stride *= mostRows;
    }
    std::vector<InspectorRow> rows;
    for (std::size_t index = first; index < end; index += stride) {
        const std::size_t stop = std::min(end, index + stride);
        rows.push_back(stride == 1 ? rowFor(QString::number(index), list.items[index])
                                   : InspectorRow{QStringLiteral("%1 … %2").arg(index).arg(stop - 1),
                                                  {},
                                                  [&list, index, stop] { return rowsOfRange(list, index, stop); }});
    }
    return rows;
}

bool fitsOnOneLine(const List& list)
{
    return list.items.size() <= 6 && std::ranges::all_of(list.items, [](const Value& item) {
               return item.get<std::int64_t>() || item.get<bool>() || item.get<double>();
           });
}

InspectorRow rowFor(const QString& name, const Value& value)
{
    InspectorRow row{name, describeValue(value)};
    if (const auto* list = value.get<List>(); list && !fitsOnOneLine(*list)) {
        row.children = [list] { return rowsOfRange(*list, 0, list->items.size()); };
    } else if (const auto* record = value.get<Record>()) {
        row.children = [record] { return rowsFor(record->members); };
    } else if (const auto* tensor = value.get<Tensor>()) {
        row.startsOpen = tensor->data.has_value();
        row.children = [tensor] {
            std::vector<InspectorRow> rows;
            if (tensor->data) {
                rows.push_back({Tr::tr("Elements"), describeElements(*tensor)});
            }
            if (tensor->desc) {
                rows.push_back({Tr::tr("Description"), {}, [tensor] { return rowsFor(*tensor->desc); }});
            }
            return rows;
        };
    }
    return row;
}

std::array<std::pair<QString, QString>, 4> mainPartsOf(const TensorDesc& desc)
{
    const auto orUnknown = [](const QString& text) { return text.isEmpty() ? Tr::tr("unknown") : text; };
    return {{{Tr::tr("Data type"), orUnknown(printable(desc.dataType))},
             {Tr::tr("Shape"), describeShape(desc)},
             {Tr::tr("Format"), orUnknown(printable(desc.format))},
             {Tr::tr("Size"), orUnknown(describeSize(desc))}}};
}

} // namespace

InspectorRow rowForChange(const QString& name, const QString& before, const QString& now)
{
    return before == now ? InspectorRow{name, now}
                         : InspectorRow{.name = name, .value = before + " → " + now, .change = Change::Modified};
}

std::vector<InspectorRow> rowsFor(const Attributes& attributes, const Attributes* before)
{
    std::vector<InspectorRow> rows;
    for (const AttributePtr& attribute : attributes) {
        InspectorRow& row = rows.emplace_back(rowFor(printable(attribute->key), attribute->value));
        row.subject = {.attribute = attribute->key};
        const auto* number = attribute->value.get<std::int64_t>();
        if (const QString meaning = number ? meaningOf(attribute->key, *number) : QString(); !meaning.isEmpty()) {
            row.value = meaning + " (" + row.value + u')';
        }
        const Value* old = before ? before->find(attribute->key) : &attribute->value;
        if (!old) {
            row.change = Change::Added;
        } else if (old != &attribute->value && *old != attribute->value) {
            row.change = Change::Modified;
            row.value = describeValue(*old) + " → " + row.value;
        }
    }
    for (const AttributePtr& attribute : before ? *before : attributes) {
        if (before && !attributes.find(attribute->key)) {
            InspectorRow& row = rows.emplace_back(rowFor(printable(attribute->key), attribute->value));
            row.subject = {.attribute = attribute->key};
            row.change = Change::Removed;
        }
    }
    // What a pass changed comes first, and the compiler's private attributes last.
    std::ranges::stable_sort(rows, {}, [](const InspectorRow& row) {
        return std::tuple(row.change == Change::Unchanged, row.name.startsWith(u'_'), row.name);
    });
    return rows;
}

std::vector<InspectorRow> rowsFor(const TensorDesc& desc, const TensorDesc* before)
{
    std::vector<InspectorRow> rows;
    std::ranges::transform(
        mainPartsOf(before ? *before : desc), mainPartsOf(desc), std::back_inserter(rows),
        [](const auto& was, const auto& is) { return rowForChange(is.first, was.second, is.second); });
    if (const QString was = printable(before ? before->label : desc.label); !was.isEmpty() || !desc.label.empty()) {
        rows.push_back(rowForChange(Tr::tr("Label"), was, printable(desc.label)));
    }
    for (const auto more : {&TensorDesc::attributes, &TensorDesc::fields}) {
        std::ranges::move(rowsFor(desc.*more, before ? &(before->*more) : nullptr), std::back_inserter(rows));
    }
    return rows;
}

} // namespace passlens
