#include "core/support/output_file.h"

#include "core/support/error.h"
#include "core/support/tr.h"

#include <QSaveFile>

#include <filesystem>

namespace passlens {
namespace {

/// A disk that fills up takes only part of a write, and QSaveFile sees no error in that. Going on brings out the cause.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Of the first write that failed. commit() forgets it.
    QString cause;

protected:
    qint64 writeData(const char* data, qint64 length) override
    {
        for (qint64 done = 0; done < length;) {
            const qint64 written = QSaveFile::writeData(data + done, length - done);
            if (written <= 0) {
                cause = cause.isEmpty() ? errorString() : cause;
                return -1;
            }
            done += written;
        }
        return length;
    }
};

} // namespace

void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        write(file);
        if (file.cause.isEmpty() && file.commit()) {
            return;
        }
    }
    throw Error(Tr::tr("%1: cannot be written: %2").arg(path, file.cause.isEmpty() ? file.errorString() : file.cause));
}

void refuseToOverwrite(const QString& input, const QString& output)
{
    std::error_code missing;
    if (std::filesystem::equivalent(input.toStdString(), output.toStdString(), missing)) {
        throw Error(Tr::tr("%1: this is an input file. Choose another name for the output.").arg(output));
    }
}

} // namespace passlens
