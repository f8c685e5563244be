#include "core/passes/swap/swap_list.h"

#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>
#include <charconv>

namespace passlens {
namespace {

SwapItem refused(SwapItem item, const char* rule, QString reason)
{
    item.edge = none;
    item.refusedBy = rule;
    item.reason = std::move(reason);
    return item;
}

QByteArrayList split(std::string_view text, char separator)
{
    return QByteArray(text.data(), std::ssize(text)).split(separator);
}

} // namespace

SwapListCodec::SwapListCodec(const Model& model) : m_model(model), m_nodes(nodesByName(model)) {}

std::vector<SwapItem> SwapListCodec::read(std::string_view list) const
{
    std::vector<SwapItem> items;
    for (const QByteArray& text : splitSwapList(list)) {
        items.push_back(readItem(text.toStdString()));
    }
    return items;
}

SwapItem SwapListCodec::readItem(std::string_view text) const
{
    SwapItem item{std::string(text)};
    if (text.empty()) {
        return refused(item, "S2", Tr::tr("The list has an empty item. Remove the extra \";\"."));
    }
    const std::size_t colon = text.find(':');
    const std::string_view name = text.substr(0, colon);
    const std::string_view digits = text.substr(colon + 1);
    if (colon == std::string_view::npos || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return refused(item, "S2",
                       Tr::tr("\"%1\" is not of the form name:index, with one colon and only digits after it.")
                           .arg(printable(text)));
    }

    const auto found = m_nodes.find(name);
    if (found == m_nodes.end()) {
        return refused(item, "S3", Tr::tr("No node is named \"%1\".").arg(printable(name)));
    }
    item.consumer = found->second;

    const Operator& consumer = m_model.op(item.consumer);
    for (const char* key : {"continuous_input", "_no_padding_continuous_input"}) {
        if (consumer.attributes.isTrue(key)) {
            return refused(item, "S4",
                           Tr::tr("%1 needs its inputs side by side in memory (%2), so none of them can be swapped.")
                               .arg(printable(name), QLatin1String(key)));
        }
    }

    int index = 0;
    if (std::from_chars(digits.begin(), digits.end(), index).ec != std::errc() ||
        index >= std::ssize(consumer.inputs)) {
        return refused(item, "S5",
                       Tr::tr("%1 has %n input(s), counted from 0, and \"%2\" is not one of them.", nullptr,
                              static_cast<int>(consumer.inputs.size()))
                           .arg(printable(name), printable(digits)));
    }
    const std::span<const EdgeId> edges = m_model.edgesInto({item.consumer, index});
    if (edges.empty()) {
        return refused(item, "S5",
                       Tr::tr("Input %1 of %2 is not connected.").arg(QString::number(index), printable(name)));
    }
    item.edge = edges.front();
    return item;
}

SwapItem SwapListCodec::itemFor(EdgeId edge) const
{
    const Endpoint input = m_model.edge(edge).to;
    const std::string& name = m_model.op(input.node).name;
    SwapItem item = readItem(name + ':' + std::to_string(input.port));
    if (name.find_first_of(":;") != std::string::npos) {
        return refused(item, "S2", Tr::tr("GE's option cannot name a node that has \":\" or \";\" in its name."));
    }
    if (item.consumer != input.node) {
        return refused(item, "S3",
                       Tr::tr("GE would find another node named %1 first.").arg(nameOf(m_model, input.node)));
    }
    return item;
}

QByteArrayList splitSwapList(std::string_view list)
{
    return list.empty() ? QByteArrayList() : split(list, ';');
}

std::string joinSwapItems(const std::vector<SwapItem>& items)
{
    QByteArrayList texts;
    for (const SwapItem& item : items) {
        texts += QByteArray::fromStdString(item.text);
    }
    return texts.join(';').toStdString();
}

std::string withoutPadding(std::string_view item)
{
    QByteArrayList fields = split(item, ':');
    std::ranges::for_each(fields, [](QByteArray& field) { field = field.trimmed(); });
    return fields.join(':').toStdString();
}

} // namespace passlens
