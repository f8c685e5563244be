#pragma once

#include "core/formats/protobuf/text_file.h"

/// What the readers of protobuf text share.
namespace passlens {

/// Loads the file and calls `parse`, whose TextFault becomes an Error with the line and column.
void readProtobufText(const InputFilePtr& input, const JobControl& control,
                      const std::function<void(const TextFile&, const JobControl&)>& parse);

/// The text of a graph, split so that its nodes can be parsed on all cores.
struct BlockParts {
    std::vector<std::string_view> nodeBodies;
    std::vector<std::string_view> otherFields;
};

/// Takes the rest of the scanner's current block. `nodeCount` runs on through the file, for the limit.
BlockParts splitBlock(TextScanner& scanner, std::string_view nodeField, int& nodeCount, const JobControl& control);

} // namespace passlens
