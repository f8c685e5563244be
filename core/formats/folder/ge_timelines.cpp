#include "core/formats/folder/ge_timelines.h"

#include "core/formats/folder/dump_names.h"
#include "core/support/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

namespace passlens {
namespace {

struct Dump {
    GeDumpName name;
    DumpFile file;
};

/// A file that cannot be read gives nothing here, and is marked when its stage is read.
QString findIn(const DumpFile& dump, std::int64_t offset, std::int64_t length, const QRegularExpression& pattern)
{
    QFile file(dump.path);
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<std::int64_t>(0, offset))
               ? pattern.match(QString::fromLatin1(file.read(length))).captured(1)
               : QString();
}

/// A graph's attributes stand after its nodes.
QString recordedGraphId(const DumpFile& file)
{
    static const QRegularExpression pattern(R"re("_session_graph_id"\s*value\s*\{\s*s:\s*"-?\d+_(\d+)")re");
    constexpr std::int64_t tail = 128 << 10;
    return findIn(file, file.size - tail, tail, pattern);
}

QString graphNameOf(const Dump& dump)
{
    static const QRegularExpression first(R"re(graph\s*\{\s*name:\s*"([^"]*))re");
    static const QRegularExpression last(R"re(\n  name: "([^"]*))re");
    constexpr std::int64_t tail = 16 << 10;
    return dump.name.isProto ? findIn(dump.file, 0, 512, first) : findIn(dump.file, dump.file.size - tail, tail, last);
}

void completeGraphIds(std::vector<Dump>& dumps)
{
    std::map<std::pair<QString, QString>, QString> idOfTwin;
    for (const Dump& dump : dumps) {
        if (!dump.name.graphId.isEmpty()) {
            idOfTwin[{dump.name.index, dump.name.stage}] = dump.name.graphId;
        }
    }
    std::set<QString> ids;
    for (Dump& dump : dumps) {
        QString& id = dump.name.graphId;
        id = id.isEmpty() ? idOfTwin[{dump.name.index, dump.name.stage}] : id;
        ids.insert(id = id.isEmpty() ? recordedGraphId(dump.file) : id);
    }
    ids.erase(QString());
    for (Dump& dump : dumps) {
        dump.name.graphId = ids.size() == 1 ? *ids.begin() : dump.name.graphId;
    }
}

/// The counters of the two encodings can drift apart, so the n-th dumps of a stage are taken for twins.
void dropTwins(std::vector<Dump>& dumps)
{
    std::map<QString, int> protos;
    for (const Dump& dump : dumps) {
        protos[dump.name.stage] += dump.name.isProto ? 1 : 0;
    }
    std::erase_if(dumps, [&](const Dump& dump) { return !dump.name.isProto && protos[dump.name.stage]-- > 0; });
}

void addTimelines(const QString& name, const std::vector<Dump>& dumps, std::vector<Timeline>& timelines)
{
    static const QRegularExpression partial("partition|OptimizeSubGraph|Aicpu|sub_graph");
    std::vector<PartialStage> early;
    std::map<QString, QString> beforeOf;
    Timeline timeline{name};
    int compiles = 0;
    for (const Dump& dump : dumps) {
        const QString& stage = dump.name.stage;
        if (const QString graph = graphNameOf(dump); stage.contains(partial) || graph.startsWith(u"partition")) {
            (timeline.stages.empty() ? early : timeline.stages.back().parts)
                .push_back({stage + " · " + graph, dump.file, stage.endsWith(u"After") ? beforeOf[graph] : QString()});
            beforeOf[graph] = stage.endsWith(u"Before") ? dump.file.path : QString();
            continue;
        }
        if (stage == u"PreRunBegin" && ++compiles > 1) {
            Timeline next{Tr::tr("%1, compile %2").arg(name, QString::number(compiles))};
            if (timeline.stages.back().name == u"GraphPreRunBegin") {
                next.stages.push_back(timeline.stages.back());
                timeline.stages.pop_back();
            }
            timelines.push_back(std::exchange(timeline, next));
        }
        timeline.stages.push_back({stage, dump.name.index.toInt(), dump.file, std::exchange(early, {})});
    }
    for (const PartialStage& part : early) { // there is no whole graph to hang them on
        timeline.stages.push_back({part.name, readGeDumpName(part.file.path)->index.toInt(), part.file});
    }
    timelines.push_back(std::move(timeline));
}

} // namespace

std::vector<Timeline> findGeTimelines(const QString& folder, const std::vector<DumpFile>& files)
{
    // A folder is one process. Dumps that the user asks for through the API have a shorter counter of their own.
    std::map<std::tuple<QString, qsizetype, bool>, std::vector<Dump>> processes;
    for (const DumpFile& file : files) {
        if (const std::optional<GeDumpName> name = readGeDumpName(file.path)) {
            processes[{QDir(folder).relativeFilePath(QFileInfo(file.path).path()), name->index.size(),
                       name->isSingleOperator}]
                .push_back({*name, file});
        }
    }
    std::vector<Timeline> timelines;
    std::set<QString> titles;
    for (auto& [process, dumps] : processes) {
        std::ranges::stable_sort(dumps, {}, [](const Dump& dump) { return dump.name.index.toLongLong(); });
        completeGraphIds(dumps);
        std::map<QString, std::vector<Dump>> graphs;
        for (const Dump& dump : dumps) {
            graphs[dump.name.graphId].push_back(dump);
        }
        for (auto& [id, ofGraph] : graphs) {
            const QString& place = std::get<0>(process);
            QString title = (place == u"." || place.isEmpty() ? QString() : place + u' ') +
                            (std::get<2>(process) ? "aclop " : "") +
                            (id.isEmpty() ? QStringLiteral("graph") : "graph " + id);
            while (!titles.insert(title).second) {
                title += u'+';
            }
            dropTwins(ofGraph);
            addTimelines(title, ofGraph, timelines);
        }
    }
    return timelines;
}

} // namespace passlens
