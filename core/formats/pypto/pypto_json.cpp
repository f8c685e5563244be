#include "core/formats/pypto/pypto_json.h"

#include <utility>

namespace passlens {

const PyPtoJson* member(const PyPtoJson& object, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (const auto found = object.find(key); found != object.end() && !found->is_null()) {
            return &*found;
        }
    }
    return nullptr;
}

std::string textOf(const PyPtoJson* json)
{
    return json && json->is_string() ? json->get<std::string>() : json && json->is_number() ? json->dump() : "";
}

std::optional<std::int64_t> integerOf(const PyPtoJson* json)
{
    const bool fits = json && json->is_number_integer() &&
                      (!json->is_number_unsigned() || std::in_range<std::int64_t>(json->get<std::uint64_t>()));
    return fits ? std::optional(json->get<std::int64_t>()) : std::nullopt;
}

} // namespace passlens
