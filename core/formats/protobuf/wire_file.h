#pragma once

#include "core/formats/protobuf/payloads.h"
#include "core/formats/reader.h"
#include "core/graph/finding.h"

#include <map>

namespace google::protobuf {
class Descriptor;
class FieldDescriptor;
class Message;
} // namespace google::protobuf

namespace passlens {

/// Binary protobuf messages in a file. libprotobuf gets a copy with markers in place of the long payloads, which are
/// never read. Making that copy also finds the exact place of a fault, which libprotobuf would not tell.
class WireFile {
public:
    explicit WireFile(InputFilePtr file);

    /// Throws Error or Cancelled.
    void parse(std::int64_t offset, std::int64_t length, google::protobuf::Message& message, const JobControl& control);
    /// Leaves bytes of the file where they are, and returns their marker.
    std::string markerFor(std::int64_t offset, std::int64_t length);
    const Payloads& payloads() const { return m_payloads; }
    /// About the fields that the schema lacks.
    std::vector<Finding> findings() const;

private:
    void copyFields(const google::protobuf::Descriptor& type, std::int64_t end, int depth, const JobControl& control);
    void copyMessage(const google::protobuf::FieldDescriptor& field, std::int64_t end, int depth,
                     const JobControl& control);
    bool leaveInFile(const google::protobuf::FieldDescriptor& field, std::int64_t length);
    std::uint64_t readVarint(std::int64_t end);
    /// Of the value that starts here, after passing over its length if it has one.
    std::int64_t readValueLength(std::uint64_t tag, std::int64_t end);
    std::string_view bytesAt(std::int64_t offset, std::int64_t length);

    InputFilePtr m_file;
    Payloads m_payloads;
    std::string m_window;
    std::int64_t m_windowOffset = 0;
    std::int64_t m_at = 0;
    std::string m_copy;
    int m_nodeCount = 0;
    /// The first place of each.
    std::map<std::string, std::int64_t> m_unknown;
};

/// Whether `head` can be the start of a message of that type with a field named "graph".
bool startsLikeModel(const google::protobuf::Descriptor& type, std::string_view head);

} // namespace passlens
