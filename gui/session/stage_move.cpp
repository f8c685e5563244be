#include "gui/session/stage_move.h"

#include "core/analysis/stages/swap_in_stages.h"

#include <spdlog/spdlog.h>

namespace passlens {
namespace {

std::shared_ptr<const Document> openBase(const Move& move, DocumentCache& documents, const JobControl& control)
{
    if (!move.base.isEmpty()) {
        return documents.open(move.base, control);
    }
    for (const QString& path : move.earlierStages) {
        try {
            return documents.open(path, control);
        } catch (const Error& error) {
            spdlog::info("Not compared with: {}", error.what());
        }
    }
    return nullptr;
}

} // namespace

bool holdsDump(const Stage& stage, const QString& path)
{
    return stage.file.path == path ||
           std::ranges::any_of(stage.parts, [&](const PartialStage& part) { return part.file.path == path; });
}

Move moveToStage(const Timeline& timeline, int stage)
{
    Move move{timeline.stages[stage].file.path};
    while (--stage >= 0) {
        move.earlierStages += timeline.stages[stage].file.path;
    }
    return move;
}

Shown prepareMove(const Move& move, const Pipeline& pipeline, const QStringList& hidden, DocumentCache& documents,
                  const JobControl& control)
{
    Shown next{.document = documents.open(move.path, control.phase(0, 0.6)), .pipeline = pipeline};
    next.swapList = std::make_shared<const SwapListCodec>(next.document->model);
    if (!move.replayedResult.isEmpty()) {
        SwapReplay replay =
            replaySwap(next.document, documents.open(move.replayedResult, control.phase(0.6, 1)), {control.stop});
        next.pipeline = replay.pipeline;
        next.comparison = std::make_shared<const Comparison>(std::move(replay.difference), Comparison::Of::Replay);
    } else if (const auto base = openBase(move, documents, control.phase(0.6, 1))) {
        next.comparison = std::make_shared<const Comparison>(Diff(base, next.document, hidden),
                                                             Comparison::Of::Documents, move.baseTitle);
    }
    return next;
}

Shown prepareFolder(const QString& path, const QString& stagePath, const Pipeline& pipeline, const QStringList& hidden,
                    DocumentCache& documents, const JobControl& control)
{
    const std::vector<DumpFile> files = listDumps(path, control);
    const auto folder = std::make_shared<const Folder>(Folder{path, files, findTimelines(path, files)});
    QString firstFault;
    bool hasPassedWanted = std::ranges::none_of(files, [&](const DumpFile& file) { return file.path == stagePath; });
    for (const Timeline& timeline : folder->timelines) {
        for (int stage = 0; stage < std::ssize(timeline.stages); ++stage) {
            hasPassedWanted = hasPassedWanted || holdsDump(timeline.stages[stage], stagePath);
            try {
                if (hasPassedWanted) {
                    Shown next = prepareMove(moveToStage(timeline, stage), pipeline, hidden, documents, control);
                    next.folder = folder;
                    return next;
                }
            } catch (const Error& error) {
                firstFault = firstFault.isEmpty() ? error.message() : firstFault;
            }
        }
    }
    throw Error(firstFault);
}

} // namespace passlens
