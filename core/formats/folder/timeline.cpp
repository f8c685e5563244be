#include "core/formats/folder/timeline.h"

#include "core/formats/folder/dump_names.h"
#include "core/formats/folder/ge_timelines.h"
#include "core/support/error.h"
#include "core/support/tr.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>

namespace passlens {
namespace {

/// People flatten and regroup these dumps, so only the names of the run's folder and of a strategy's are trusted.
void addPyPtoTimelines(const QDir& folder, const std::vector<DumpFile>& files, std::vector<Timeline>& timelines)
{
    static const QRegularExpression runFolder(R"((?:^|/)(output_\d{8}_[^/]*)/)");
    static const QRegularExpression strategyFolder(R"(Strategy_(\d+)_)");
    using Position = std::tuple<int, int, int, bool>;
    std::map<QString, std::map<Position, Stage>> stagesOf;
    for (const DumpFile& file : files) {
        if (const std::optional<PyPtoDumpName> name = readPyPtoDumpName(file.path)) {
            const QString path = folder.relativeFilePath(file.path);
            const int phase = name->pass == u"LoopUnroll"                                         ? 0
                              : name->pass == u"DynAttrToStatic" || name->pass == u"LoopaxesProc" ? 2
                                                                                                  : 1;
            QStringList title{runFolder.match(path).captured(1), name->function, name->part};
            title.removeAll(QString());
            stagesOf[title.join(u' ')].try_emplace(
                {phase, strategyFolder.match(path).captured(1).toInt(), name->number, name->isAfter},
                Stage{name->stage, name->number, file});
        }
    }
    for (const auto& [name, stages] : stagesOf) {
        std::ranges::transform(stages, std::back_inserter(timelines.emplace_back(Timeline{name}).stages),
                               [](const auto& entry) { return entry.second; });
    }
}

} // namespace

std::vector<DumpFile> listDumps(const QString& folder, const JobControl& control)
{
    std::vector<DumpFile> files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        control.checkpoint();
        if (const QString path = entries.next(); !stageInDumpName(path).isEmpty()) {
            files.push_back({path, entries.fileInfo().size(), entries.fileInfo().lastModified()});
        }
    }
    std::ranges::sort(files, {}, &DumpFile::path);
    return files;
}

std::vector<Timeline> findTimelines(const QString& folder, const std::vector<DumpFile>& files)
{
    std::vector<Timeline> timelines = findGeTimelines(folder, files);
    addPyPtoTimelines(folder, files, timelines);
    if (timelines.empty()) {
        throw Error(QFileInfo(folder).isDir() ? Tr::tr("%1: the folder holds no dumps. GE names them ge_proto_*.txt or "
                                                       "ge_onnx_*.pbtxt, and PyPTO Before_*.json and After_*.json.")
                                                    .arg(folder)
                                              : Tr::tr("%1: this is not a folder.").arg(folder));
    }
    std::ranges::stable_sort(timelines, std::greater(),
                             [](const Timeline& timeline) { return timeline.stages.size(); });
    return timelines;
}

} // namespace passlens
