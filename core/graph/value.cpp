#include "core/graph/value.h"

#include "core/graph/tensor_desc.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace passlens {
namespace {

auto hasKey(std::string_view key)
{
    return [key](const AttributePtr& entry) { return entry->key == key; };
}

} // namespace

const Value* Attributes::find(std::string_view key) const
{
    // From the back: when a file repeats a key, the last entry counts.
    const auto found = std::ranges::find_if(std::views::reverse(m_entries), hasKey(key));
    return found == m_entries.rend() ? nullptr : &(*found)->value;
}

bool Attributes::isTrue(std::string_view key) const
{
    const auto* value = get<bool>(key);
    return value && *value;
}

std::string_view Attributes::text(std::string_view key) const
{
    const auto* value = get<std::string>(key);
    return value ? *value : std::string_view();
}

void Attributes::set(std::string key, Value value)
{
    const auto found = std::ranges::find_if(std::views::reverse(m_entries), hasKey(key));
    if (found == m_entries.rend()) {
        append(std::move(key), std::move(value));
    } else {
        *found = std::make_shared<const Attribute>(Attribute{std::move(key), std::move(value)});
    }
}

void Attributes::append(std::string key, Value value)
{
    append(std::make_shared<const Attribute>(Attribute{std::move(key), std::move(value)}));
}

void Attributes::remove(std::string_view key)
{
    std::erase_if(m_entries, hasKey(key));
}

bool Attributes::operator==(const Attributes& other) const
{
    return std::ranges::equal(m_entries, other.m_entries, sameContent<Attribute>);
}

bool Tensor::operator==(const Tensor& other) const
{
    return sameContent(desc, other.desc) && data == other.data;
}

bool List::operator==(const List& other) const
{
    return kind == other.kind && items == other.items;
}

bool Value::operator==(const Value& other) const
{
    const auto isNan = [](const double* real) { return real && std::isnan(*real); };
    return data == other.data || (isNan(get<double>()) && isNan(other.get<double>()));
}

Value integerList(const std::vector<std::int64_t>& numbers)
{
    return listOf(ListKind::Integer, numbers, std::identity());
}

std::vector<std::int64_t> integersOf(const Value* value)
{
    std::vector<std::int64_t> numbers;
    if (const List* list = value ? value->get<List>() : nullptr) {
        for (const Value& item : list->items) {
            if (const auto* number = item.get<std::int64_t>()) {
                numbers.push_back(*number);
            }
        }
    }
    return numbers;
}

} // namespace passlens
