#pragma once

#include "core/support/error.h"

#include <QDateTime>
#include <QFile>

#include <cstdint>
#include <mutex>
#include <string>

namespace passlens {

/// A file that stays open, so that weights can be read when they are asked for. It is read and never mapped, because
/// a mapped file that the compiler truncates would end the program with SIGBUS. Safe to share between threads.
class InputFile {
public:
    /// Throws Error if the file cannot be opened.
    explicit InputFile(const QString& path);

    QString path() const { return m_file.fileName(); }
    std::int64_t size() const { return m_size; }

    /// Whether the path now leads to other contents than those that were opened.
    bool hasChanged() const;

    /// Appends `length` bytes from `offset`, or fewer at the end. Throws Error if the file has changed.
    void appendTo(std::string& bytes, std::int64_t offset, std::int64_t length) const;
    std::string read(std::int64_t offset, std::int64_t length) const;

    /// A fault of the contents, with the path and the place.
    Error errorAt(std::int64_t offset, const QString& cause) const;

private:
    mutable QFile m_file;
    mutable std::mutex m_mutex;
    std::int64_t m_size = 0;
    QDateTime m_modified;
};

} // namespace passlens
