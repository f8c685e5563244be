#include "core/formats/pypto/pypto_symbols.h"

#include "core/formats/limits.h"

namespace passlens {
namespace {

constexpr auto memoryNames = std::to_array<std::string_view>({"UB",
                                                              "L1",
                                                              "L0A",
                                                              "L0B",
                                                              "L0C",
                                                              "FIX",
                                                              "FIX_QUANT_PRE",
                                                              "FIX_RELU_PRE",
                                                              "FIX_RELU_POST",
                                                              "FIX_QUANT_POST",
                                                              "FIX_ELT_ANTIQ",
                                                              "FIX_MTE2_ANTIQ",
                                                              "BT",
                                                              "L2",
                                                              "L3",
                                                              "DDR",
                                                              "HOST1",
                                                              "FAR1",
                                                              "FAR2",
                                                              "WORKSPACE",
                                                              "VECTOR_REG",
                                                              "L0AMX",
                                                              "L0BMX",
                                                              "unknown"});
constexpr auto operatorNames = std::to_array<std::string_view>(
    {"+", "-", "!", "+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "min", "max", "", "min", "max"});
enum OperatorCode { FirstBinary = 3, FirstNamed = 14, Call = 16 };

/// Takes the items of a flat array one by one. Once one is missing or wrong, it stays failed.
class Items {
public:
    explicit Items(const PyPtoJson& array) : m_array(array), m_failed(!array.is_array()) {}

    bool failed() const { return m_failed; }
    bool isUsedUp() const { return !m_failed && m_next == m_array.size(); }

    const PyPtoJson& take()
    {
        static const PyPtoJson nothing;
        return require(!m_failed && m_next < m_array.size()) ? m_array[m_next++] : nothing;
    }

    /// Negative numbers are written as their unsigned 64-bit form.
    std::int64_t takeInteger()
    {
        const PyPtoJson& item = take();
        return require(item.is_number_integer()) ? item.get<std::int64_t>() : 0;
    }

    bool require(bool condition)
    {
        m_failed = m_failed || !condition;
        return condition;
    }

    template <typename TakeOne>
    Value takeList(std::int64_t count, TakeOne takeOne)
    {
        List list;
        for (; count > 0 && !m_failed; --count) {
            list.items.push_back(Value{takeOne()});
        }
        return {std::move(list)};
    }

private:
    const PyPtoJson& m_array;
    std::size_t m_next = 0;
    bool m_failed;
};

std::string takeExpression(Items& items, int depth, bool needsBrackets)
{
    const std::int64_t kind = items.takeInteger();
    if (kind != 2) {
        return items.require(kind == 0 || kind == 1) && kind == 0 ? std::to_string(items.takeInteger())
                                                                  : textOf(&items.take());
    }
    const std::int64_t code = items.takeInteger();
    if (!items.require(code >= 0 && code < std::ssize(operatorNames) && depth < limits::nestingDepth)) {
        return {};
    }
    std::string text(operatorNames.at(code));
    if (code < FirstBinary) {
        return text + takeExpression(items, depth + 1, true);
    }
    if (code < FirstNamed) {
        text = takeExpression(items, depth + 1, true) + ' ' + text + ' ';
        text += takeExpression(items, depth + 1, true);
        return needsBrackets ? '(' + text + ')' : text;
    }
    std::int64_t count = code < Call ? 2 : std::max<std::int64_t>(0, items.takeInteger());
    if (code == Call) {
        text = takeExpression(items, depth + 1, true);
        --count;
    }
    text += '(';
    for (; count > 0 && !items.failed(); --count) {
        text += takeExpression(items, depth + 1, false) + (count > 1 ? ", " : "");
    }
    return text + ')';
}

std::string takeSymbolic(Items& outer)
{
    Items items(outer.take());
    std::string text = takeExpression(items, 0, false);
    outer.require(items.isUsedUp());
    return text;
}

std::string takeCopyItem(Items& items)
{
    const std::int64_t kind = items.takeInteger();
    items.require(kind >= 0 && kind <= 2);
    return kind == 1 ? takeSymbolic(items) : kind == 2 ? "parameter " + std::to_string(items.takeInteger()) : "unset";
}

} // namespace

std::string memoryNameOf(const PyPtoJson& code)
{
    if (const std::int64_t number = integerOf(&code).value_or(-1); number >= 0 && number < std::ssize(memoryNames)) {
        return std::string(memoryNames.at(number));
    }
    const std::string text = textOf(&code);
    return text == "MEM_DEVICE_DDR" ? "DDR" : text.substr(text.starts_with("MEM_") ? 4 : 0);
}

std::optional<Value> readSymbolicList(const PyPtoJson& expressions)
{
    Items items(expressions);
    Value list = items.takeList(static_cast<std::int64_t>(expressions.size()), [&] { return takeSymbolic(items); });
    return items.isUsedUp() ? std::optional(std::move(list)) : std::nullopt;
}

std::optional<Record> readPositional(std::string_view opcode, const PyPtoJson& array)
{
    Items items(array);
    Record record;
    Attributes& members = record.members;
    if (opcode == "VIEW" || opcode == "ASSEMBLE") {
        members.append("memory", {memoryNameOf(items.take())});
        members.append("offset", items.takeList(items.takeInteger(), [&] { return items.takeInteger(); }));
        for (const char* key : {"dynoffset", "dynvalidshape"}) {
            members.append(key, items.takeList(items.takeInteger(), [&] { return takeSymbolic(items); }));
        }
    } else if (opcode.contains("COPY")) {
        members.append("direction", {std::string(items.takeInteger() == 1 ? "out" : "in")});
        members.append("memory", {memoryNameOf(items.take())});
        const std::int64_t rank = items.takeInteger();
        for (const char* key : {"offset", "shape", "rawshape"}) {
            members.append(key, items.takeList(rank, [&] { return takeCopyItem(items); }));
        }
        members.append("dynvalidshape", items.takeList(items.takeInteger(), [&] { return takeCopyItem(items); }));
    }
    return !members.empty() && items.isUsedUp() ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace passlens
