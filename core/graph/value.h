#pragma once

#include "core/graph/blob.h"

#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace passlens {

struct Attribute;
struct TensorDesc;
struct Value;
using AttributePtr = std::shared_ptr<const Attribute>;
using TensorDescPtr = std::shared_ptr<const TensorDesc>;

/// Named values in the order of their file. Entries are immutable, so nodes with equal attributes share them.
class Attributes {
public:
    const Value* find(std::string_view key) const;
    /// Null if the attribute is missing or holds another type.
    template <typename T>
    const T* get(std::string_view key) const;
    bool isTrue(std::string_view key) const;
    /// Empty if the attribute is missing or no string.
    std::string_view text(std::string_view key) const;

    void set(std::string key, Value value);
    void append(std::string key, Value value);
    void append(AttributePtr attribute) { m_entries.push_back(std::move(attribute)); }
    void remove(std::string_view key);

    bool empty() const { return m_entries.empty(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool operator==(const Attributes& other) const;

private:
    std::vector<AttributePtr> m_entries;
};

/// Source text that the model has no type for, kept so that saving loses nothing.
struct Verbatim {
    std::string text;
    bool operator==(const Verbatim&) const = default;
};

/// A string too long to hold in memory.
struct LongText {
    Blob bytes;
    bool operator==(const LongText&) const = default;
};

/// A data type in the numbering of GE's API.
struct DataTypeCode {
    std::int64_t number = 0;
    bool operator==(const DataTypeCode&) const = default;
};

/// A tensor description, with or without the tensor's elements.
struct Tensor {
    TensorDescPtr desc;
    std::optional<Blob> data;
    bool operator==(const Tensor& other) const;
};

/// What a list says that it holds. An empty list has nothing else to tell by.
enum class ListKind {
    Undeclared,
    Text,
    Integer,
    Real,
    Bool,
    Bytes,
    Desc,
    Tensor,
    Graph,
    Record,
    DataType,
    IntegerLists,
    RealLists
};

struct List {
    ListKind kind = ListKind::Undeclared;
    std::vector<Value> items;
    bool operator==(const List& other) const;
};

struct Record {
    std::string name;
    Attributes members;
    bool operator==(const Record&) const = default;
};

struct Value {
    std::variant<Verbatim, bool, std::int64_t, double, std::string, LongText, Blob, DataTypeCode, Tensor, List, Record>
        data;

    template <typename T>
    const T* get() const
    {
        return std::get_if<T>(&data);
    }

    /// Unlike the built-in comparison, this finds NaN equal to NaN: such an attribute has not changed.
    bool operator==(const Value& other) const;
};

struct Attribute {
    std::string key;
    Value value;
    /// The value as the file wrote it, if `value` could not take in all of it.
    std::string source;
    bool operator==(const Attribute&) const = default;
};

template <typename T>
const T* Attributes::get(std::string_view key) const
{
    const Value* value = find(key);
    return value ? value->get<T>() : nullptr;
}

template <typename Items, typename Convert>
Value listOf(ListKind kind, const Items& items, Convert convert)
{
    List list{kind};
    list.items.reserve(items.size());
    for (const auto& item : items) {
        list.items.push_back(Value{convert(item)});
    }
    return {std::move(list)};
}

Value integerList(const std::vector<std::int64_t>& numbers);
/// The integers of a list. Empty if `value` is null or no list.
std::vector<std::int64_t> integersOf(const Value* value);

/// Compares what two shared pointers point to.
template <typename T>
bool sameContent(const std::shared_ptr<const T>& a, const std::shared_ptr<const T>& b)
{
    return a == b || (a && b && *a == *b);
}

} // namespace passlens
