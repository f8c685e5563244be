#include "core/formats/protobuf/wire_file.h"

#include "core/formats/limits.h"
#include "core/formats/protobuf/text_parser.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message.h>
#include <google/protobuf/wire_format.h>

namespace passlens {
namespace {

namespace pb = google::protobuf;
using Wire = pb::internal::WireFormatLite;

constexpr std::int64_t windowBytes = 32 << 10;
constexpr std::int64_t longestVarint = 10;
/// A message's length is written after its contents, into a varint that is padded to this size.
constexpr int lengthBytes = 5;

void appendVarint(std::string& bytes, std::uint64_t number)
{
    std::array<std::uint8_t, longestVarint> buffer{};
    bytes.append(buffer.data(), pb::io::CodedOutputStream::WriteVarint64ToArray(number, buffer.data()));
}

bool isLengthDelimited(std::uint64_t tag)
{
    return Wire::GetTagWireType(tag) == Wire::WIRETYPE_LENGTH_DELIMITED;
}

const pb::FieldDescriptor* fieldWithTag(const pb::Descriptor& type, std::uint32_t tag)
{
    const pb::FieldDescriptor* field = type.FindFieldByNumber(Wire::GetTagFieldNumber(tag));
    const bool fits =
        field && (Wire::GetTagWireType(tag) == pb::internal::WireFormat::WireTypeForFieldType(field->type()) ||
                  (field->is_packable() && isLengthDelimited(tag)));
    return fits && field->name() != unrecognizedField ? field : nullptr;
}

} // namespace

WireFile::WireFile(InputFilePtr file) : m_file(std::move(file)) {}

void WireFile::parse(std::int64_t offset, std::int64_t length, pb::Message& message, const JobControl& control)
{
    m_at = offset;
    copyFields(*message.GetDescriptor(), offset + length, 1, control);
    if (!message.ParseFromString(std::exchange(m_copy, {}))) {
        throw m_file->errorAt(offset, Tr::tr("the model that starts here has a damaged list of numbers."));
    }
}

std::string WireFile::markerFor(std::int64_t offset, std::int64_t length)
{
    const Blob bytes([file = m_file, offset, length](std::size_t most) {
        return file->read(offset, static_cast<std::int64_t>(std::min<std::size_t>(most, length)));
    });
    return m_payloads.add(bytes, length);
}

std::vector<Finding> WireFile::findings() const
{
    QStringList names;
    for (const auto& [name, offset] : m_unknown) {
        names += Tr::tr("%1 at byte %2").arg(printable(name), QString::number(offset));
    }
    if (names.isEmpty()) {
        return {};
    }
    return {{"unknown", Finding::Severity::Note,
             Tr::tr("%1: some fields are not understood, and may come from a newer release. A saved graph leaves them "
                    "out: %2.")
                 .arg(m_file->path(), shortList(names))}};
}

void WireFile::copyFields(const pb::Descriptor& type, std::int64_t end, int depth, const JobControl& control)
{
    while (m_at < end) {
        const std::int64_t start = m_at;
        const std::uint64_t tag = readVarint(end);
        const std::int64_t length = readValueLength(tag, end);
        const std::int64_t valueEnd = m_at + length;
        const pb::FieldDescriptor* field = fieldWithTag(type, tag);
        if (!field) {
            m_unknown.try_emplace(std::string(type.name()) + '.' + std::to_string(Wire::GetTagFieldNumber(tag)), start);
        } else if (field->message_type()) {
            appendVarint(m_copy, tag);
            copyMessage(*field, valueEnd, depth + 1, control);
        } else if (!leaveInFile(*field, length)) {
            if (std::ssize(m_copy) + length > limits::structureBytes) {
                throw m_file->errorAt(start,
                                      Tr::tr("the model is larger than %1 without its weights, which is the limit.")
                                          .arg(formatBytes(limits::structureBytes)));
            }
            m_copy += bytesAt(start, valueEnd - start);
        }
        m_at = valueEnd;
    }
}

void WireFile::copyMessage(const pb::FieldDescriptor& field, std::int64_t end, int depth, const JobControl& control)
{
    if (depth > limits::nestingDepth) {
        throw m_file->errorAt(m_at, limits::tooDeep());
    }
    if (field.name() == "op" || field.name() == "node") {
        control.checkpoint(static_cast<double>(m_at) / static_cast<double>(m_file->size()));
        if (++m_nodeCount > limits::nodes) {
            throw m_file->errorAt(m_at, limits::tooManyNodes());
        }
    }
    const std::size_t place = m_copy.size();
    m_copy.append(lengthBytes, '\0');
    copyFields(*field.message_type(), end, depth, control);
    const std::size_t length = m_copy.size() - place - lengthBytes;
    for (int index = 0; index < lengthBytes; ++index) {
        m_copy[place + index] =
            static_cast<char>((length >> (7 * index) & 0x7f) | (index + 1 < lengthBytes ? 0x80 : 0));
    }
}

bool WireFile::leaveInFile(const pb::FieldDescriptor& field, std::int64_t length)
{
    if (length < Payloads::shortest) {
        return false;
    }
    // ONNX's packed reals are the very bytes that raw_data would hold.
    const bool isPackedReals = field.name() == "float_data" || field.name() == "double_data";
    const pb::FieldDescriptor& target = isPackedReals ? *field.containing_type()->FindFieldByName("raw_data") : field;
    if (!Payloads::isPayloadField(target.name())) {
        return false;
    }
    const std::string marker = markerFor(m_at, length);
    appendVarint(m_copy, Wire::MakeTag(target.number(), Wire::WIRETYPE_LENGTH_DELIMITED));
    appendVarint(m_copy, marker.size());
    m_copy += marker;
    return true;
}

std::uint64_t WireFile::readVarint(std::int64_t end)
{
    const std::string_view bytes = bytesAt(m_at, std::min(longestVarint, end - m_at));
    pb::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                    static_cast<int>(bytes.size()));
    std::uint64_t number = 0;
    if (!stream.ReadVarint64(&number)) {
        throw m_file->errorAt(m_at, Tr::tr("a number has no end. The file may have been cut off."));
    }
    m_at += stream.CurrentPosition();
    return number;
}

std::int64_t WireFile::readValueLength(std::uint64_t tag, std::int64_t end)
{
    const std::int64_t start = m_at;
    const Wire::WireType kind = Wire::GetTagWireType(tag);
    std::uint64_t length = 0;
    if (tag >> 3 == 0 || tag >> 32 != 0 || (kind > Wire::WIRETYPE_LENGTH_DELIMITED && kind != Wire::WIRETYPE_FIXED32)) {
        throw m_file->errorAt(start - 1, Tr::tr("this is not the start of a field. The file is damaged."));
    }
    if (kind == Wire::WIRETYPE_VARINT) {
        readVarint(end);
        length = std::exchange(m_at, start) - start;
    } else {
        length = isLengthDelimited(tag) ? readVarint(end) : kind == Wire::WIRETYPE_FIXED32 ? 4 : 8;
    }
    if (std::cmp_greater(length, end - m_at)) {
        throw m_file->errorAt(start, Tr::tr("a field of %1 bytes has only %2 left. The file may have been cut off.")
                                         .arg(length)
                                         .arg(end - m_at));
    }
    return static_cast<std::int64_t>(length);
}

std::string_view WireFile::bytesAt(std::int64_t offset, std::int64_t length)
{
    if (offset < m_windowOffset || offset + length > m_windowOffset + std::ssize(m_window)) {
        m_window = m_file->read(offset, std::max(length, windowBytes));
        m_windowOffset = offset;
    }
    return std::string_view(m_window).substr(offset - m_windowOffset, length);
}

bool startsLikeModel(const pb::Descriptor& type, std::string_view head)
{
    pb::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(head.data()), static_cast<int>(head.size()));
    for (int previous = 0;;) {
        const std::uint32_t tag = stream.ReadTag();
        const pb::FieldDescriptor* field = fieldWithTag(type, tag);
        if (!field || (field->number() == previous && !field->is_repeated())) {
            return false;
        }
        if (field->name() == "graph") {
            return previous != 0; // or any text that starts with a colon would do
        }
        if (!Wire::SkipField(&stream, tag)) {
            return previous != 0;
        }
        previous = field->number();
    }
}

} // namespace passlens
