#include "core/support/output_file.h"

#include "core/support/error.h"
#include "core/support/tr.h"

#include <QSaveFile>

#include <filesystem>

namespace passlens {

void writeWholeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // commit() does not notice when the last buffered bytes fail to reach the disk.
        if (file.flush() && file.commit()) {
            return;
        }
    }
    throw Error(Tr::tr("%1: cannot be written: %2").arg(path, file.errorString()));
}

void refuseToOverwrite(const QString& input, const QString& output)
{
    std::error_code missing;
    if (std::filesystem::equivalent(input.toStdString(), output.toStdString(), missing)) {
        throw Error(Tr::tr("%1: this is an input file. Choose another name for the output.").arg(output));
    }
}

} // namespace passlens
