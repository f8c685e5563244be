#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace passlens {

/// A fault in protobuf text. Whoever owns the text turns `where` into a line and a column.
struct TextFault : std::exception {
    TextFault(const char* place, QString why) : where(place), cause(std::move(why)) {}

    const char* where;
    QString cause;
};

TextFault unclosedString(const char* quote);

struct TextField {
    std::string_view name;
    /// From the name to the end of the value.
    std::string_view whole;
    /// What stands between a block's braces.
    std::string_view body;
    bool isBlock = false;
};

/// Splits protobuf text into fields without reading their values, so that libprotobuf can be given the parts: on
/// several cores, and only those that it has not seen. Throws TextFault.
class TextScanner {
public:
    /// `text` must lie within a NUL-terminated string.
    explicit TextScanner(std::string_view text);

    /// The next field of the current block, or nothing at its end. A block named `enter` is not passed over: it becomes
    /// the current block, and comes back without its body.
    std::optional<TextField> next(std::string_view enter = {});
    /// The name of the next field, whose value may be cut off. Empty if no field follows.
    std::string_view peekName();

private:
    void skipBlanks();
    /// Returns false if the text ends first.
    bool skipBracketed();
    void skipScalar();
    std::string_view takeName();
    [[noreturn]] void failAtEnd(std::string_view openField) const;

    const char* m_at;
    const char* m_end;
    /// The name of the entered block; empty outside it.
    std::string_view m_entered;
};

/// The text on one line and without comments.
std::string compactText(std::string_view text);

/// Which of `names` comes first among the top-level fields of a file that starts with `head`. Empty if none does.
std::string_view firstFieldAmong(std::string_view head, std::initializer_list<std::string_view> names);

} // namespace passlens
