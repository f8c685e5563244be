#include "gui/session/read_ahead.h"

#include "gui/session/session.h"

#include <utility>

namespace passlens {
namespace {

std::optional<Shown> await(const std::shared_future<Shown>& work, const JobControl& control)
{
    if (!work.valid()) {
        return std::nullopt;
    }
    while (work.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        control.checkpoint();
    }
    try {
        const Diff& diff = work.get().comparison->diff;
        return diff.before->file->hasChanged() || diff.after->file->hasChanged() ? std::nullopt
                                                                                 : std::optional(work.get());
    } catch (const std::future_error&) { // the work ended without a result, and the move itself will say why
        return std::nullopt;
    }
}

} // namespace

void ReadAhead::start(const Move& move)
{
    m_move = move;
    m_hiddenAttributes = m_session.hiddenAttributes();
    auto promise = std::make_shared<std::promise<Shown>>();
    m_work = promise->get_future();
    m_job.start({}, [this, move, promise = std::move(promise), from = m_session.shown(),
                     hidden = m_hiddenAttributes](const JobControl& control, const auto& /*post*/) {
        Shown next = prepareMove(move, {}, hidden, m_session.documents(), control);
        if (next.showsOverlay()) {
            Scope scope = from.scene->visible().scope;
            continueFrom(from, {}, scope, next);
            next.run(0, control);
            next.scene = buildScene(next.cursor->trace(), scope.at(*next.cursor), m_session.layoutPool(), control,
                                    {.earlier = from.scene, .successors = next.continuation->inPlace});
            promise->set_value(std::move(next));
        }
    });
}

ReadAhead::Result ReadAhead::take(const Move& move, const Pipeline& pipeline)
{
    if (move.path != m_move.path || move.base != m_move.base || !move.replayedResult.isEmpty() ||
        move.earlierStages != m_move.earlierStages || pipeline != Pipeline() ||
        m_hiddenAttributes != m_session.hiddenAttributes()) {
        m_job.cancel();
        m_work = {};
    }
    return std::bind_front(await, std::exchange(m_work, {}));
}

} // namespace passlens
