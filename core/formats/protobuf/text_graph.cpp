#include "core/formats/protobuf/text_graph.h"

#include "core/formats/limits.h"

namespace passlens {

void readProtobufText(const InputFilePtr& input, const JobControl& control,
                      const std::function<void(const TextFile&, const JobControl&)>& parse)
{
    const TextFile file(input, control.phase(0, 0.3));
    try {
        parse(file, control.phase(0.3, 1));
    } catch (const TextFault& fault) {
        throw file.errorFor(fault);
    }
}

BlockParts splitBlock(TextScanner& scanner, std::string_view nodeField, int& nodeCount, const JobControl& control)
{
    BlockParts parts;
    while (const std::optional<TextField> field = scanner.next()) {
        if (!field->isBlock || field->name != nodeField) {
            parts.otherFields.push_back(field->whole);
            continue;
        }
        parts.nodeBodies.push_back(field->body);
        if (++nodeCount > limits::nodes) {
            throw TextFault(field->name.data(), limits::tooManyNodes());
        }
        control.checkpoint();
    }
    return parts;
}

} // namespace passlens
