#pragma once

#include "core/formats/protobuf/payloads.h"
#include "core/formats/protobuf/text_scanner.h"
#include "core/formats/reader.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace passlens {

/// The text of a protobuf file in memory, with markers in place of its long payload strings.
class TextFile {
public:
    /// Throws Error or Cancelled.
    TextFile(const InputFilePtr& file, const JobControl& control);

    /// NUL-terminated, and without a byte-order mark.
    std::string_view text() const { return withoutByteOrderMark(m_text); }
    const Payloads& payloads() const { return m_payloads; }

    /// "path:line:column" of a place in text().
    QString placeOf(const char* where) const;
    Error errorFor(const TextFault& fault) const;

private:
    bool readMore();
    std::size_t passString(std::size_t start, const JobControl& control);

    struct Gap {
        std::size_t offset;
        std::int64_t bytesLeftOut;
    };

    InputFilePtr m_file;
    std::string m_text;
    /// Where in the file m_text ends.
    std::int64_t m_fileOffset = 0;
    Payloads m_payloads;
    std::vector<Gap> m_gaps;
};

} // namespace passlens
