#include "gui/scene/colouring.h"

#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>
#include <bit>
#include <map>

namespace passlens {

QString nameOf(ColourBy mode)
{
    return QStringList{Tr::tr("Operator kind"), Tr::tr("Stream"), Tr::tr("Engine"), Tr::tr("Data type"),
                       Tr::tr("Tensor size")}
        .at(static_cast<int>(mode));
}

Colouring::Colouring(ColourBy mode, const Model& model) : m_mode(mode)
{
    std::map<std::string, int> counts;
    std::uint64_t largest = 1U << (2 * Theme::sizeClasses);
    for (NodeId node = 0; mode != ColourBy::Kind && node < model.nodeLimit(); ++node) {
        if (mode != ColourBy::Size) {
            ++counts[facetOf(model.op(node), facet())];
        } else if (const TensorDescPtr& desc = model.op(node).output(0).desc) {
            largest = std::max<std::uint64_t>(largest, desc->byteSize().value_or(0));
        }
    }
    m_largeBytes = static_cast<std::int64_t>(std::bit_floor(largest) / 2);
    counts.erase("");
    std::ranges::transform(counts, std::back_inserter(m_values), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(m_values, {}, [&](const std::string& value) { return -counts[value]; });
    m_hasOtherValues = m_values.size() > Theme::categories;
    m_values.resize(std::min<std::size_t>(m_values.size(), Theme::categories));
    std::ranges::sort(m_values, {}, [](const std::string& value) { return std::pair(value.size(), value); });
}

QColor Colouring::ofNode(const Operator& op, const Theme& theme) const
{
    if (m_mode == ColourBy::Kind) {
        return theme.colourOf(kindOf(op));
    }
    if (m_mode == ColourBy::Size) {
        const QColor colour = ofTensor(op.output(0).desc.get(), theme);
        return colour.isValid() ? colour : theme.placeholder;
    }
    const std::string value = facetOf(op, facet());
    const auto found = std::ranges::find(m_values, value);
    return found != m_values.end() ? theme.category.at(found - m_values.begin())
           : value.empty()         ? theme.placeholder
                                   : theme.text;
}

QColor Colouring::ofTensor(const TensorDesc* tensor, const Theme& theme) const
{
    const std::optional<std::int64_t> bytes =
        m_mode == ColourBy::Size && tensor && tensor->shape && !tensor->shape->empty() ? tensor->byteSize()
                                                                                       : std::nullopt;
    if (!bytes) {
        return {};
    }
    int sizeClass = 0;
    while (sizeClass + 1 < Theme::sizeClasses && *bytes < m_largeBytes >> (2 * sizeClass)) {
        ++sizeClass;
    }
    return theme.sizeClass.at(sizeClass);
}

std::vector<Colouring::Entry> Colouring::legend(const Theme& theme) const
{
    std::vector<Entry> entries;
    if (m_mode == ColourBy::Kind) {
        for (int kind = 0; kind <= static_cast<int>(OperatorKind::Other); ++kind) {
            entries.push_back(
                {nameOf(static_cast<OperatorKind>(kind)), theme.colourOf(static_cast<OperatorKind>(kind))});
        }
        return entries;
    }
    for (int index = 0; m_mode == ColourBy::Size && index < Theme::sizeClasses; ++index) {
        entries.push_back({index + 1 < Theme::sizeClasses ? "≥ " + formatBytes(m_largeBytes >> (2 * index))
                                                          : "< " + formatBytes(m_largeBytes >> (2 * index - 2)),
                           theme.sizeClass.at(index)});
    }
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        entries.push_back({printable(m_values[index]), theme.category.at(index)});
    }
    if (m_hasOtherValues) {
        entries.push_back({Tr::tr("others"), theme.text});
    }
    entries.push_back(
        {m_mode == ColourBy::Size || m_mode == ColourBy::DataType ? Tr::tr("unknown") : Tr::tr("not assigned"),
         theme.placeholder});
    return entries;
}

Facet Colouring::facet() const
{
    return m_mode == ColourBy::Stream ? Facet::Stream : m_mode == ColourBy::Engine ? Facet::Engine : Facet::DataType;
}

} // namespace passlens
