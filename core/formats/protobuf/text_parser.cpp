#include "core/formats/protobuf/text_parser.h"

#include "core/formats/limits.h"
#include "core/formats/protobuf/text_file.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>

namespace passlens {
namespace {

namespace pb = google::protobuf;

constexpr std::size_t mostFindings = 20;

class FirstError : public pb::io::ErrorCollector {
public:
    std::string message;

#if GOOGLE_PROTOBUF_VERSION >= 4022000
    void RecordError(int /*line*/, int /*column*/, absl::string_view text) override
#else
    void AddError(int /*line*/, int /*column*/, const std::string& text) override
#endif
    {
        message = message.empty() ? std::string(text) : message;
    }
};

bool isSetAlready(const pb::Message& message, const pb::FieldDescriptor& field)
{
    const pb::Reflection& reflection = *message.GetReflection();
    return field.containing_oneof() ? reflection.HasOneof(message, field.containing_oneof())
                                    : !field.is_repeated() && reflection.HasField(message, &field);
}

} // namespace

bool parseWhole(const std::string& text, pb::Message& message)
{
    FirstError ignored;
    pb::TextFormat::Parser parser;
    parser.RecordErrorsTo(&ignored);
    parser.SetRecursionLimit(limits::nestingDepth);
    // A file must not be able to fill `unrecognized` itself, since that is written back unescaped.
    return !text.contains(unrecognizedField) && parser.ParseFromString(text, &message);
}

TextParser::TextParser(const TextFile& file, Unknown unknown) : m_file(file), m_fate(unknown) {}

bool TextParser::parse(std::span<const std::string_view> parts, pb::Message& message)
{
    std::string text;
    for (const std::string_view part : parts) {
        text.append(part) += '\n';
    }

    if (parseWhole(text, message)) {
        return true;
    }

    // The slow way tells a newer file from a broken one, and finds the exact place.
    message.Clear();
    bool complete = true;
    for (const std::string_view part : parts) {
        complete = mergeFieldByField(part, message) && complete;
    }
    return complete;
}

bool TextParser::mergeFieldByField(std::string_view text, pb::Message& message)
{
    const pb::FieldDescriptor* room = message.GetDescriptor()->FindFieldByName(unrecognizedField);
    bool complete = true;
    TextScanner scanner(text);
    while (const std::optional<TextField> field = scanner.next()) {
        if (mergeField(*field, message)) {
            continue;
        }
        if (room) {
            message.GetReflection()->AddString(&message, room, m_file.payloads().restoreIn(compactText(field->whole)));
        } else {
            complete = false;
        }
    }
    return complete;
}

/// Returns false if the field is not understood, in whole or in part.
bool TextParser::mergeField(const TextField& field, pb::Message& message)
{
    const pb::Descriptor& type = *message.GetDescriptor();
    const pb::FieldDescriptor* known = type.FindFieldByName(std::string(field.name));
    if (!known || field.name == unrecognizedField) {
        noteUnknown(std::string(type.name()) + '.' + std::string(field.name), field.name.data());
        return false;
    }
    if (isSetAlready(message, *known)) {
        throw TextFault(field.name.data(),
                        Tr::tr("\"%1\" is a second value where only one is allowed.").arg(printable(field.name)));
    }

    const pb::Reflection& reflection = *message.GetReflection();
    if (field.isBlock && known->message_type()) {
        pb::Message* child =
            known->is_repeated() ? reflection.AddMessage(&message, known) : reflection.MutableMessage(&message, known);
        const bool complete = mergeFieldByField(field.body, *child);
        if (!complete && type.FindFieldByName(unrecognizedField)) {
            // The caller keeps the whole field as text.
            known->is_repeated() ? reflection.RemoveLast(&message, known) : reflection.ClearField(&message, known);
        }
        return complete;
    }

    FirstError error;
    pb::TextFormat::Parser parser;
    parser.RecordErrorsTo(&error);
    if (parser.MergeFromString(std::string(field.whole), &message)) {
        return true;
    }
    if (error.message.starts_with("Unknown enumeration value")) {
        noteUnknown(compactText(field.whole), field.name.data());
        return false;
    }
    throw TextFault(
        field.name.data(),
        Tr::tr("bad value for \"%1\": %2").arg(printable(field.name), printable(error.message.substr(0, 200))));
}

void TextParser::noteUnknown(std::string what, const char* where)
{
    const std::scoped_lock lock(m_mutex);
    const char*& first = m_unknown.try_emplace(std::move(what), where).first->second;
    first = std::min(first, where);
}

std::vector<Finding> TextParser::findings() const
{
    std::vector<Finding> findings;
    for (const auto& [what, where] : m_unknown) {
        if (findings.size() == mostFindings) {
            findings.push_back({"unknown", Finding::Severity::Note,
                                Tr::tr("Not understood either: %n more kind(s) of field.", nullptr,
                                       static_cast<int>(m_unknown.size() - mostFindings))});
            break;
        }
        findings.push_back({"unknown", Finding::Severity::Note,
                            (m_fate == Unknown::Kept ? Tr::tr("%1: \"%2\" is not understood, and may come from a newer "
                                                              "release. It is kept when the graph is saved.")
                                                     : Tr::tr("%1: \"%2\" is not understood, and may come from a newer "
                                                              "release. A saved graph leaves it out."))
                                .arg(m_file.placeOf(where), printable(what))});
    }
    return findings;
}

} // namespace passlens
