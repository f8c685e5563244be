#include "core/formats/ge/port_names.h"

#include <array>
#include <map>

namespace passlens {
namespace {

struct KeyPair {
    const char* names;
    const char* numbers;
};

struct Side {
    std::vector<Port> Operator::* ports;
    KeyPair current;
    KeyPair of2020;

    const KeyPair* keysIn(const Operator& op) const
    {
        if (op.attributes.find(current.names)) {
            return &current;
        }
        return op.attributes.find(of2020.names) ? &of2020 : nullptr;
    }
};

constexpr std::array sides{
    Side{&Operator::inputs, {"_input_name_key", "_input_name_value"}, {"_input_name_idx_key", "_input_name_idx_value"}},
    Side{&Operator::outputs,
         {"_output_name_key", "_output_name_value"},
         {"_output_name_idx_key", "_output_name_idx_value"}},
};

} // namespace

void readPortNames(Operator& op)
{
    for (const Side& side : sides) {
        const KeyPair* keys = side.keysIn(op);
        const List* names = keys ? op.attributes.get<List>(keys->names) : nullptr;
        if (!names) {
            continue;
        }
        std::vector<Port>& ports = op.*side.ports;
        const std::vector<std::int64_t> numbers = integersOf(op.attributes.find(keys->numbers));
        for (std::size_t index = 0; index < std::min(numbers.size(), names->items.size()); ++index) {
            const auto* name = names->items[index].get<std::string>();
            if (name && numbers[index] >= 0 && numbers[index] < std::ssize(ports)) {
                ports[numbers[index]].name = *name;
            }
        }
    }
}

Attributes missingPortNameAttributes(const Operator& op)
{
    Attributes missing;
    for (const Side& side : sides) {
        const std::vector<Port>& ports = op.*side.ports;
        std::map<std::string_view, std::int64_t> numberOfName;
        for (std::int64_t number = 0; number < std::ssize(ports); ++number) {
            numberOfName.emplace(ports[number].name, number);
        }
        numberOfName.erase("");
        if (numberOfName.empty() || side.keysIn(op)) {
            continue;
        }
        List names{ListKind::Text};
        std::vector<std::int64_t> numbers;
        for (const auto& [name, number] : numberOfName) {
            names.items.push_back({std::string(name)});
            numbers.push_back(number);
        }
        missing.append(side.current.names, {std::move(names)});
        missing.append(side.current.numbers, integerList(numbers));
    }
    return missing;
}

} // namespace passlens
