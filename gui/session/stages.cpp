#include "gui/session/stages.h"

#include "core/analysis/stages/swap_in_stages.h"
#include "core/graph/describe.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"
#include "gui/session/session.h"

namespace passlens {

Stages::Stages(Session& session) : m_session(session), m_readAhead(session)
{
    // A file system watcher would miss what another machine writes to a shared disk.
    m_poll.setInterval(1500);
    connect(&m_poll, &QTimer::timeout, this, &Stages::lookForNewFiles);
    connect(&session, &Session::documentChanged, this, &Stages::adoptDocument);
    connect(&session, &Session::sceneChanged, this, [this] {
        if (takeTheStepControls()) {
            m_readAhead.start(moveTo(neighbour(m_lastDirection, true)));
        }
    });
    connect(&session, &Session::cancelled, this, &Stages::locateDocument);
    connect(&session, &Session::hiddenAttributesChanged, this, [this] {
        std::ranges::fill(m_summaries, std::nullopt);
        summarise();
    });
    connect(&m_listing, &BackgroundJob::failed, this, &Stages::noticeOnce);
    connect(&m_search, &BackgroundJob::failed, &session, &Session::failed);
}

bool Stages::takeTheStepControls() const
{
    return isOpen() && m_session.pipeline().passes.empty();
}

Move Stages::moveTo(int stage) const
{
    Move move = moveToStage(timeline(), stage);
    move.base = m_pinnedBase;
    // The first of several identical dumps stands for them all, since it is usually open already.
    for (int earlier = stage - 1; earlier > 0 && m_summaries[earlier] && m_summaries[earlier]->repeats &&
                                  move.earlierStages.front() != m_session.document().path;
         --earlier) {
        move.earlierStages.removeFirst();
        move.baseTitle = m_pinnedBase.isEmpty() ? timeline().stages[stage - 1].name : QString();
    }
    return move;
}

void Stages::goTo(int stage, NodeId node)
{
    m_lastDirection = stage < m_current ? Direction::Backward : Direction::Forward;
    Move move = moveTo(m_current = stage);
    move.node = node;
    m_session.move(move);
    emit changed();
}

void Stages::goToPart(int stage, int part)
{
    const PartialStage& dump = timeline().stages[m_current = stage].parts[part];
    m_session.move({dump.file.path, dump.beforePath});
}

int Stages::neighbour(Direction direction, bool skipsUnchanged) const
{
    const int stride = direction == Direction::Forward ? 1 : -1;
    int readable = m_current;
    for (int stage = m_current + stride; stage >= 0 && stage < count(); stage += stride) {
        const std::optional<StageSummary>& summary = m_summaries[stage];
        readable = !summary || summary->error.isEmpty() ? stage : readable;
        if (readable == stage && (!skipsUnchanged || !summary || summary->hasChanges)) {
            break;
        }
    }
    return readable;
}

void Stages::pinBase(const QString& path)
{
    m_pinnedBase = path;
    goTo(m_current);
}

void Stages::replaySwap()
{
    const int after = isOpen() ? findSwapStage(timeline()) : none;
    if (after == none) {
        return;
    }
    m_session.move({.path = timeline().stages[m_current = after - 1].file.path,
                    .replayedResult = timeline().stages[after].file.path});
}

void Stages::resume(Direction direction)
{
    m_search.start(
        Tr::tr("Looking for a breakpoint"),
        [=, this, line = timeline(), from = m_current, breakpoints = m_session.breakpoints(),
         hidden = m_session.hiddenAttributes()](const JobControl& control, const auto& post) {
            const int stop =
                breakpoints.empty() ? none : nextStageStop(line, from, direction, breakpoints, hidden, control);
            post([=, this] {
                goTo(std::min(count() - 1, stop != none ? stop : direction == Direction::Forward ? count() : 0));
            });
        });
}

bool Stages::showsMainLine() const
{
    return isOpen() && timeline().stages[m_current].file.path == m_session.document().path;
}

bool Stages::hasHistory(NodeId node) const
{
    return showsMainLine() && node < m_session.document().model.nodeLimit();
}

void Stages::findHistory(NodeId node)
{
    const QString title = Tr::tr("History of %1").arg(nameOf(m_session.document().model, node));
    m_search.start(title, [=, this, line = timeline(), stage = m_current,
                           hidden = m_session.hiddenAttributes()](const JobControl& control, const auto& post) {
        post(
            [this, title, events = historyOf(line, stage, node, hidden, control)] { emit eventsFound(title, events); });
    });
}

void Stages::findFirst(const QString& condition)
{
    m_search.start(Tr::tr("Searching the stages"), [=, this, line = timeline()](const JobControl& control,
                                                                                const auto& post) {
        const NodeQuery query(condition);
        const StageHit hit = firstStageWhere(line, [&](const Operator& op) { return query.matches(op); }, control);
        std::vector<HistoryEvent> events;
        if (hit.stage != none) {
            events.push_back(
                {hit.stage, "first",
                 Tr::tr("It first holds here, for %n node(s).", nullptr, static_cast<int>(hit.nodes.size())),
                 hit.nodes.front()});
        }
        post([=, this] {
            emit eventsFound(
                (events.empty() ? Tr::tr("No stage has %1") : Tr::tr("First stage with %1")).arg(condition), events);
        });
    });
}

void Stages::adoptDocument()
{
    m_noticed.clear();
    if (!m_session.continuation()) {
        m_search.cancel();
        m_listing.cancel();
        m_folder = m_session.folder();
        m_pinnedBase.clear();
        m_lastDirection = Direction::Forward;
        m_summaries.clear();
        isOpen() ? m_poll.start() : m_poll.stop();
    }
    locateDocument();
    if (!m_session.continuation()) {
        summarise();
    }
}

void Stages::locateDocument()
{
    for (int line = 0; isOpen() && line < std::ssize(m_folder->timelines); ++line) {
        const std::vector<Stage>& stages = m_folder->timelines[line].stages;
        const auto isShown = [this](const Stage& stage) { return holdsDump(stage, m_session.document().path); };
        if (const auto found = std::ranges::find_if(stages, isShown); found != stages.end()) {
            m_timeline = line;
            m_current = static_cast<int>(found - stages.begin());
        }
    }
    if (isOpen()) {
        m_timeline = std::min<int>(m_timeline, std::ssize(m_folder->timelines) - 1);
        m_current = std::min(m_current, count() - 1);
        m_summaries.resize(count());
    }
    emit changed();
}

void Stages::summarise()
{
    m_summarising.cancel();
    const auto first = static_cast<int>(std::ranges::find_if(m_summaries, std::logical_not()) - m_summaries.begin());
    if (!isOpen() || first == count()) {
        return;
    }
    m_summarising.start({}, [this, first, line = timeline(),
                             hidden = m_session.hiddenAttributes()](const JobControl& control, const auto& post) {
        lowerThreadPriority();
        summariseStages(line, first, hidden, control, [&](int stage, const StageSummary& summary) {
            post([this, stage, summary] {
                m_summaries[stage] = summary;
                emit changed();
            });
        });
    });
}

void Stages::lookForNewFiles()
{
    if (m_listing.isRunning()) {
        return;
    }
    m_listing.start({}, [this, known = m_folder](const JobControl& control, const auto& post) {
        if (const std::vector<DumpFile> files = listDumps(known->path, control); files != known->files) {
            post([this, folder = std::make_shared<const Folder>(
                            Folder{known->path, files, findTimelines(known->path, files)})] { adoptFolder(folder); });
        }
    });
}

void Stages::adoptFolder(std::shared_ptr<const Folder> folder)
{
    const std::vector<Stage> before = timeline().stages;
    const std::vector<std::optional<StageSummary>> summaries = m_summaries;
    // By name, since a twin in a better encoding may take the place of its file.
    const QString shownStage = showsMainLine() ? before[m_current].name : QString();
    m_folder = std::move(folder);
    locateDocument();
    const auto unchanged =
        std::ranges::mismatch(before, timeline().stages, {}, &Stage::file, &Stage::file).in1 - before.begin();
    std::fill(m_summaries.begin() + unchanged, m_summaries.end(), std::nullopt);
    summarise();
    for (std::size_t stage = unchanged; stage < before.size(); ++stage) {
        if (summaries[stage] && !summaries[stage]->error.isEmpty() &&
            !std::ranges::contains(m_folder->files, before[stage].file)) {
            emit faultOutdated(summaries[stage]->error);
        }
    }
    if (m_session.job().isRunning()) {
        return;
    }
    if (unchanged <= m_current && timeline().stages[m_current].name == shownStage && takeTheStepControls() &&
        !m_session.shown().isReplay()) {
        goTo(m_current);
    } else if (const Document& shown = m_session.document(); shown.file->hasChanged()) {
        noticeOnce(Tr::tr("%1 has been changed or deleted, and is still shown as it was.").arg(shown.path));
    }
}

void Stages::noticeOnce(const QString& message)
{
    if (std::exchange(m_noticed, message) != message) {
        emit m_session.noticed(message);
    }
}

} // namespace passlens
