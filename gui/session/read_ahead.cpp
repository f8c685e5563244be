#include "gui/session/read_ahead.h"

#include "gui/session/session.h"

#include <utility>

namespace passlens {

void ReadAhead::start(const Move& move)
{
    m_move = move;
    m_hiddenAttributes = m_session.hiddenAttributes();
    m_result.reset();
    m_job.start({}, [this, move, hidden = m_hiddenAttributes](const JobControl& control, const auto& post) {
        Shown next = prepareMove(move, {}, hidden, m_session.documents(), control);
        if (next.showsOverlay()) {
            next.cursor = std::make_shared<Cursor>(next.comparison->overlay->trace);
            next.cursor->seek(1);
            next.scene = buildScene(next.cursor->trace(), Scope().at(*next.cursor), m_session.layoutPool(), control);
            post([this, next] { m_result = next; });
        }
    });
}

std::optional<Shown> ReadAhead::take(const Move& move, const Pipeline& pipeline)
{
    m_job.cancel();
    std::optional<Shown> result = std::exchange(m_result, std::nullopt);
    if (!result || move.path != m_move.path || move.base != m_move.base || !move.replayedResult.isEmpty() ||
        move.earlierStages != m_move.earlierStages || pipeline != result->pipeline ||
        m_hiddenAttributes != m_session.hiddenAttributes()) {
        return std::nullopt;
    }
    const Diff& diff = result->comparison->diff;
    return diff.before->file->hasChanged() || diff.after->file->hasChanged() ? std::nullopt : result;
}

} // namespace passlens
