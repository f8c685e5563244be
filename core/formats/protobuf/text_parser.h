#pragma once

#include "core/formats/protobuf/text_scanner.h"
#include "core/graph/finding.h"

#include <map>
#include <mutex>
#include <span>

namespace google::protobuf {
class Message;
}

namespace passlens {

class TextFile;

/// The field in which a message of our schemas keeps the text of fields that the schema lacks.
inline constexpr const char* unrecognizedField = "unrecognized";

/// Returns false, and says nothing, unless the schema has room for all of the text.
bool parseWhole(const std::string& text, google::protobuf::Message& message);

/// Parses parts of one file with libprotobuf, which by itself would drop an unknown field and fail on an unknown enum
/// name. Both are noted here, and kept wherever the schema has room for them. Several threads can parse at once.
class TextParser {
public:
    /// What saving does with the unknown things.
    enum class Unknown { Kept, Dropped };

    TextParser(const TextFile& file, Unknown unknown);

    /// Fills `message` from parts of the file that each hold whole fields. Returns false if it met something unknown
    /// that `message` has no room for. Throws TextFault.
    bool parse(std::span<const std::string_view> parts, google::protobuf::Message& message);

    /// One finding for each kind of thing that was not understood.
    std::vector<Finding> findings() const;

private:
    bool mergeFieldByField(std::string_view text, google::protobuf::Message& message);
    bool mergeField(const TextField& field, google::protobuf::Message& message);
    void noteUnknown(std::string what, const char* where);

    const TextFile& m_file;
    Unknown m_fate;
    std::mutex m_mutex;
    /// The first place of each.
    std::map<std::string, const char*> m_unknown;
};

} // namespace passlens
