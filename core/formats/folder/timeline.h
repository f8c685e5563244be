#pragma once

#include "core/support/job_control.h"

#include <QDateTime>
#include <QStringList>

namespace passlens {

/// A file as it was when its folder was listed.
struct DumpFile {
    QString path;
    std::int64_t size = 0;
    QDateTime modified;

    bool operator==(const DumpFile&) const = default;
};

/// A dump of only a part of the graph, such as one partition.
struct PartialStage {
    QString name;
    DumpFile file;
    /// For an After dump, the Before dump of the same part.
    QString beforePath;

    bool operator==(const PartialStage&) const = default;
};

struct Stage {
    QString name;
    /// As in the file's name.
    int number = 0;
    DumpFile file;
    /// Those that were dumped after it.
    std::vector<PartialStage> parts;

    bool operator==(const Stage&) const = default;
};

/// The dumps of one graph or function, in the order of the compile.
struct Timeline {
    QString name;
    std::vector<Stage> stages;

    bool operator==(const Timeline&) const = default;
};

/// The files in a folder and below it that are named like dumps.
std::vector<DumpFile> listDumps(const QString& folder, const JobControl& control = {});
/// The longest first. Throws Error if there is none.
std::vector<Timeline> findTimelines(const QString& folder, const std::vector<DumpFile>& files);

} // namespace passlens
