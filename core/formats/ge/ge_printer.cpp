#include "core/formats/ge/ge_printer.h"

#include "core/formats/protobuf/text_parser.h"

#include <ge_ir.pb.h>

namespace passlens {
namespace {

namespace pb = google::protobuf;

/// libprotobuf prints a field as its name, ": " and its value. This leaves the name out, and a mark by which to drop
/// the colon. No escaped string can hold that mark.
class VerbatimPrinter : public pb::TextFormat::FastFieldValuePrinter {
public:
    static constexpr std::string_view markAndColon = "\x01: ";

    void PrintFieldName(const pb::Message& /*message*/, int /*index*/, int /*count*/,
                        const pb::Reflection* /*reflection*/, const pb::FieldDescriptor* /*field*/,
                        pb::TextFormat::BaseTextGenerator* generator) const override
    {
        generator->Print(markAndColon.data(), 1);
    }

    void PrintBytes(const std::string& text, pb::TextFormat::BaseTextGenerator* generator) const override
    {
        generator->PrintString(text);
    }
};

} // namespace

GePrinter::GePrinter()
{
    const pb::FileDescriptor& schema = *ge::ModelDef::descriptor()->file();
    for (int index = 0; index < schema.message_type_count(); ++index) {
        if (const pb::FieldDescriptor* field = schema.message_type(index)->FindFieldByName(unrecognizedField)) {
            RegisterFieldValuePrinter(field, new VerbatimPrinter);
        }
    }
}

std::string GePrinter::print(const pb::Message& message) const
{
    std::string text;
    std::ignore = PrintToString(message, &text); // writing to a string cannot fail
    const std::string_view mark = VerbatimPrinter::markAndColon;
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        text.erase(at, mark.size());
    }
    return text;
}

std::string printOnOneLine(const pb::Message& message)
{
    struct OneLinePrinter : GePrinter {
        OneLinePrinter() { SetSingleLineMode(true); }
    };
    static const OneLinePrinter printer;
    std::string text = printer.print(message);
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
}

} // namespace passlens
