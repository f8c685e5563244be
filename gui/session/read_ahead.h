#pragma once

#include "gui/session/background_job.h"
#include "gui/session/stage_move.h"

namespace passlens {

class Session;

/// Reads, compares and lays out the stage that the user is likely to want next, while they look at the current one.
class ReadAhead {
public:
    explicit ReadAhead(Session& session) : m_session(session) {}

    void start(const Move& move);
    /// Stops the work. Gives its result if that is ready, is what `move` asks for, and its files are unchanged.
    std::optional<Shown> take(const Move& move, const Pipeline& pipeline);

private:
    Session& m_session;
    Move m_move;
    QStringList m_hiddenAttributes;
    std::optional<Shown> m_result;
    BackgroundJob m_job;
};

} // namespace passlens
