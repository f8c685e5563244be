#pragma once

#include "gui/session/background_job.h"
#include "gui/session/stage_move.h"

#include <future>

namespace passlens {

class Session;

/// Reads, compares and lays out the stage that the user is likely to want next, while they look at the current one.
class ReadAhead {
public:
    /// Waits for the work. Gives nothing if it failed, or if its files have changed since.
    using Result = std::function<std::optional<Shown>(const JobControl&)>;

    explicit ReadAhead(Session& session) : m_session(session) {}

    void start(const Move& move);
    /// Work that is for another move is stopped, and gives nothing.
    Result take(const Move& move, const Pipeline& pipeline);

private:
    Session& m_session;
    Move m_move;
    QStringList m_hiddenAttributes;
    std::shared_future<Shown> m_work;
    BackgroundJob m_job;
};

} // namespace passlens
