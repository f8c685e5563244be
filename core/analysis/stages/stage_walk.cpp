#include "core/analysis/stages/stage_walk.h"

#include "core/formats/folder/document_cache.h"
#include "core/graph/queries.h"
#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

using DocumentPtr = std::shared_ptr<const Document>;

bool haveSameBytes(const InputFile& a, const InputFile& b)
{
    constexpr std::int64_t chunk = 128 << 10;
    bool same = a.size() == b.size();
    for (std::int64_t offset = 0; same && offset < a.size(); offset += chunk) {
        same = a.read(offset, chunk) == b.read(offset, chunk);
    }
    return same;
}

class StageReader {
public:
    StageReader(const Timeline& timeline, const JobControl& control) : m_timeline(timeline), m_control(control) {}

    /// Null if it cannot be read. A stage that repeats `other` is that very document.
    DocumentPtr read(int index, const DocumentPtr& other, QString& error)
    {
        try {
            const QString& path = m_timeline.stages[index].file.path;
            const bool repeats = other && other->borrowedGraphs == 0 && !other->file->hasChanged() &&
                                 haveSameBytes(*other->file, InputFile(path));
            return repeats ? other : m_cache.open(path, {m_control.stop});
        } catch (const Error& fault) {
            error = fault.message();
            return nullptr;
        }
    }

    DocumentPtr readBefore(int index, const DocumentPtr& other)
    {
        DocumentPtr document;
        for (QString ignored; !document && index > 0;) {
            document = read(--index, other, ignored);
        }
        return document;
    }

private:
    const Timeline& m_timeline;
    const JobControl& m_control;
    DocumentCache m_cache;
};

} // namespace

void walkStages(const Timeline& timeline, int first, int end, const QStringList& hidden, const JobControl& control,
                const std::function<bool(const StageVisit&)>& visit)
{
    StageReader reader(timeline, control);
    const int stride = end < first ? -1 : 1;
    DocumentPtr before = stride > 0 && first < end ? reader.readBefore(first, nullptr) : nullptr;
    for (int index = first; index != end; index += stride) {
        control.checkpoint(static_cast<double>(index - first) / (end - first));
        StageVisit stage{index};
        std::optional<Diff> diff;
        stage.document = reader.read(index, before, stage.error);
        if (stage.document) {
            before = stride > 0 ? before : reader.readBefore(index, stage.document);
            stage.isFirst = !before;
            stage.nodes = countElements(stage.document->model,
                                        stage.document->model.graphCount() - stage.document->borrowedGraphs)
                              .nodes;
            try {
                stage.diff =
                    before && before != stage.document ? &diff.emplace(before, stage.document, hidden) : nullptr;
            } catch (const Error& fault) {
                stage.error = fault.message();
            }
        }
        if (!visit(stage)) {
            return;
        }
        before = stride > 0 && stage.document ? stage.document : before;
    }
}

QString countsOf(const StageSummary& summary)
{
    QStringList parts;
    for (const auto& [sign, count] :
         {std::pair(u'+', summary.added), std::pair(u'−', summary.removed), std::pair(u'~', summary.changed)}) {
        parts += QStringList(count > 0 ? 1 : 0, sign + QString::number(count));
    }
    return !parts.isEmpty() || !summary.hasChanges ? parts.join(u' ')
           : summary.edges > 0                     ? Tr::tr("edges")
                                                   : Tr::tr("graph");
}

void summariseStages(const Timeline& timeline, int first, const QStringList& hidden, const JobControl& control,
                     const std::function<void(int, StageSummary)>& report)
{
    forEachRun(timeline.stages.size() - first, 8, [&](std::size_t begin, std::size_t end) {
        walkStages(timeline, first + static_cast<int>(begin), first + static_cast<int>(end), hidden,
                   begin == 0 ? control : JobControl{control.stop}, [&](const StageVisit& stage) {
                       StageSummary summary{stage.error, stage.nodes};
                       if (const Diff* diff = stage.diff) {
                           summary = {{},
                                      stage.nodes,
                                      !diff->empty(),
                                      static_cast<int>(diff->added.size()),
                                      static_cast<int>(diff->removed.size()),
                                      static_cast<int>(diff->changed.size()),
                                      static_cast<int>(diff->edgesAdded.size() + diff->edgesRemoved.size())};
                       }
                       summary.repeats = stage.document && !stage.isFirst && !stage.diff && stage.error.isEmpty();
                       report(stage.index, summary);
                       return true;
                   });
    });
}

} // namespace passlens
