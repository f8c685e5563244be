#include "core/support/input_file.h"

#include "core/support/tr.h"

#include <QFileInfo>

#include <algorithm>

namespace passlens {

InputFile::InputFile(const QString& path) : m_file(path)
{
    // Opening a pipe would wait for a writer, and a folder gives an unhelpful message.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw Error(info.isDir() ? Tr::tr("%1: this is a folder. Open one of the files in it.").arg(path)
                                 : Tr::tr("%1: this is not a regular file.").arg(path));
    }
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(Tr::tr("%1: cannot be opened: %2").arg(path, m_file.errorString()));
    }
    m_size = m_file.size();
    m_modified = m_file.fileTime(QFileDevice::FileModificationTime);
}

bool InputFile::hasChanged() const
{
    const QFileInfo now(path());
    return now.size() != m_size || now.lastModified() != m_modified;
}

void InputFile::appendTo(std::string& bytes, std::int64_t offset, std::int64_t length) const
{
    length = std::min(length, m_size - offset);
    if (length <= 0) {
        return;
    }
    const std::size_t start = bytes.size();
    bytes.resize(start + static_cast<std::size_t>(length));

    const std::scoped_lock lock(m_mutex);
    const bool complete = m_file.seek(offset) && m_file.read(bytes.data() + start, length) == length;
    if (m_file.size() != m_size || m_file.fileTime(QFileDevice::FileModificationTime) != m_modified) {
        throw Error(Tr::tr("%1: the file has changed since it was opened. Open it again.").arg(path()));
    }
    if (!complete) {
        throw Error(
            Tr::tr("%1: byte %2: cannot be read: %3").arg(path(), QString::number(offset), m_file.errorString()));
    }
}

std::string InputFile::read(std::int64_t offset, std::int64_t length) const
{
    std::string bytes;
    appendTo(bytes, offset, length);
    return bytes;
}

Error InputFile::errorAt(std::int64_t offset, const QString& cause) const
{
    return Error(Tr::tr("%1: byte %2: %3").arg(path(), QString::number(offset), cause));
}

} // namespace passlens
