#include "gui/session/session.h"

#include "core/support/text.h"
#include "core/support/tr.h"
#include "core/trace/footprint.h"
#include "gui/session/appearance.h"
#include "gui/session/memory_watch.h"
#include "gui/session/navigator.h"
#include "gui/session/notes.h"
#include "gui/session/planning.h"
#include "gui/session/search.h"
#include "gui/session/stages.h"
#include "gui/session/workspace_keeper.h"

#include <QFileInfo>

namespace passlens {

class Session::PipelineEdit : public QUndoCommand {
public:
    PipelineEdit(Session& session, Pipeline pipeline, const QString& description)
        : QUndoCommand(description), m_session(session), m_other(std::move(pipeline))
    {
    }

    void redo() override
    {
        std::swap(m_session.m_pipeline, m_other);
        emit m_session.pipelineChanged();
        m_session.catchUp();
    }

    void undo() override { redo(); }

private:
    Session& m_session;
    Pipeline m_other;
};

Session::Session(DotPool::Settings layoutSettings) : m_pool(std::move(layoutSettings))
{
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        cancel();
        emit failed(message);
    });
    m_stages = std::make_unique<Stages>(*this);
    m_memory = std::make_unique<MemoryWatch>(*this);
    m_planning = std::make_unique<Planning>(*this);
    m_appearance = std::make_unique<Appearance>(*this);
    m_navigator = std::make_unique<Navigator>(*this);
    m_search = std::make_unique<Search>(*this);
    m_notes = std::make_unique<Notes>(*this);
    m_keeper = std::make_unique<WorkspaceKeeper>(*this);
}

Session::~Session() = default;

void Session::open(const QString& path, const Pipeline& pipeline, const QString& stagePath)
{
    m_isOpening = true;
    m_documents.clear();
    m_pendingReveal.clear();
    Scope start{.presentation = m_wantedScope.presentation};
    start.presentation.foldBy.reset();
    m_job.start(Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), [=, this, hidden = m_hiddenAttributes](
                                                                          const JobControl& control, const auto& post) {
        const JobControl reading = control.phase(0, 0.7);
        complete(QFileInfo(path).isDir() ? prepareFolder(path, stagePath, pipeline, hidden, m_documents, reading)
                                         : prepareMove({path}, pipeline, hidden, m_documents, reading),
                 start, 0, {}, control.phase(0.7, 1), post);
    });
}

void Session::move(const Move& move)
{
    m_isOpening = true;
    m_pendingReveal.assign(move.node == none ? 0 : 1, move.node);
    // The picks of a replay are GE's, and belong to that stage alone.
    const Pipeline pipeline = m_shown.isReplay() ? Pipeline() : m_pipeline;
    m_job.start(
        Tr::tr("Opening %1").arg(QFileInfo(move.path).fileName()),
        [=, this, from = m_shown, selection = m_selection, readAhead = m_stages->readAhead().take(move, pipeline),
         hidden = m_hiddenAttributes](const JobControl& control, const auto& post) {
            const std::optional<Shown> ready = readAhead(control);
            Shown next = ready ? *ready : prepareMove(move, pipeline, hidden, m_documents, control.phase(0, 0.7));
            Scope scope = from.scene->visible().scope;
            continueFrom(from, move.node == none ? selection : Elements(), scope, next);
            if (ready && scope.at(*next.cursor) == next.scene->visible().scope) {
                post([this, next] { show(next); });
                return;
            }
            const std::vector<NodeId>& selected = next.continuation->selection.nodes();
            next.cursor = nullptr;
            complete(next, scope, 0,
                     {.focus = selected.empty() ? move.node : selected.front(),
                      .earlier = from.scene,
                      .successors = next.continuation->inPlace},
                     control.phase(0.7, 1), post);
        });
}

void Session::hideAttributes(QStringList keys)
{
    m_hiddenAttributes = std::move(keys);
    emit hiddenAttributesChanged();
    if (m_shown.comparesFiles()) {
        move({.path = document().path, .base = comparison()->diff.before->path, .baseTitle = comparison()->baseTitle});
    }
}

void Session::cancel()
{
    m_job.cancel();
    m_isOpening = false;
    m_pendingReveal.clear();
    if (isOpen()) {
        m_wantedScope = scope();
        editPipeline(m_shown.pipeline, Tr::tr("Cancel run"));
        emit cancelled();
    }
}

void Session::editPipeline(Pipeline pipeline, const QString& description, Landing landing)
{
    if (pipeline != m_pipeline) {
        m_landing = landing;
        m_undoStack.push(new PipelineEdit(*this, std::move(pipeline), description));
    }
}

void Session::setOption(const std::string& key, const std::optional<std::string>& value, const QString& description)
{
    Pipeline pipeline = m_pipeline;
    pipeline.overrides.erase(key);
    if (value) {
        pipeline.overrides[key] = *value;
    }
    editPipeline(std::move(pipeline), description);
}

void Session::seek(int position)
{
    const int before = cursor().position();
    m_shown.cursor->seek(position);
    if (cursor().position() != before) {
        emit positionChanged();
    }
    std::vector<NodeId> nodes;
    if (const Step* step = cursor().currentStep()) {
        nodes.assign(step->nodes.begin(), step->nodes.begin() + (step->nodes.empty() ? 0 : 1));
        std::ranges::copy(footprintOf(trace(), *step).nodesTouched(model()), std::back_inserter(nodes));
    }
    reveal(std::move(nodes));
}

void Session::setBreakpoints(std::vector<Breakpoint> breakpoints)
{
    m_breakpoints = std::move(breakpoints);
    emit breakpointsChanged();
}

bool Session::hasBreakpoint(const Breakpoint& breakpoint) const
{
    return std::ranges::any_of(m_breakpoints,
                               [&](const Breakpoint& other) { return other.watchesTheSameAs(breakpoint); });
}

void Session::toggleBreakpoint(const Breakpoint& breakpoint)
{
    std::vector<Breakpoint> next = m_breakpoints;
    if (std::erase_if(next, [&](const Breakpoint& other) { return other.watchesTheSameAs(breakpoint); }) == 0) {
        next.push_back(breakpoint);
    }
    setBreakpoints(std::move(next));
}

void Session::resume(Direction direction)
{
    const Stop stop = nextStop(trace(), m_breakpoints, m_shown.cycle, cursor().position(), direction);
    seek(stop.position);
    if (stop.breakpoint) {
        if (stop.breakpoint->kind == Breakpoint::Kind::Invalid && stop.position == m_shown.cycle.step + 1 &&
            m_shown.cycle.edge != none) {
            select(Elements({}, {m_shown.cycle.edge}));
        }
        emit stoppedAt(*stop.breakpoint);
    }
}

void Session::select(Elements elements)
{
    if (elements != m_selection) {
        m_selection = std::move(elements);
        emit selectionChanged();
    }
}

void Session::reveal(std::vector<NodeId> nodes)
{
    if (m_isOpening) { // the ids would soon mean other nodes
        return;
    }
    m_pendingReveal.clear();
    constexpr std::size_t mostRevealed = 4;
    const std::vector<NodeId> first(nodes.begin(),
                                    nodes.begin() + static_cast<int>(std::min(mostRevealed, nodes.size())));
    const VisibleGraph& visible = scene()->visible();
    const auto isFoldedAway = [&](NodeId node) { return visible.boxOf(node) != none && !visible.hasOwnBox(node); };
    const GraphId graph = nodes.empty() ? m_wantedScope.graph : model().node(nodes.front()).graph;
    Scope wanted = m_wantedScope;
    if (!wanted.shows(graph) && model().graph(graph).present) {
        m_navigator->rememberPlace();
        (wanted = wanted.movedTo(graph)).revealed = first;
    } else if (wanted == scope() && !first.empty() &&
               (!visible.hasOwnBox(first.front()) || std::ranges::any_of(first, isFoldedAway))) {
        wanted.revealed = first;
    }
    if (wanted.at(cursor()) != m_wantedScope) {
        setScope(std::move(wanted));
    }
    if (m_wantedScope != scope()) {
        m_pendingReveal = std::move(nodes);
        return;
    }
    std::erase_if(nodes, [this](NodeId node) { return scene()->visible().boxOf(node) == none; });
    emit revealRequested(nodes);
}

void Session::setScope(Scope scope)
{
    if (!m_isOpening) {
        m_pendingReveal.clear();
        m_wantedScope = std::move(scope);
        catchUp();
    }
}

void Session::complete(Shown next, Scope scope, int position, SceneHints hints, const JobControl& control,
                       const BackgroundJob::Post& post)
{
    if (!next.cursor) {
        next.run(position, control);
        scope = scope.at(*next.cursor);
        post([this, trace = next.cursor->sharedTrace(), pipeline = next.pipeline, isRun = !next.showsOverlay()] {
            if (isRun && !m_isOpening) {
                emit ran(trace, pipeline);
            }
        });
    }
    hints.onPreview = [&](ScenePtr scene) {
        next.scene = std::move(scene);
        post([this, next] { show(next); });
    };
    hints.onPreview(buildScene(next.cursor->trace(), std::move(scope), m_pool, control, hints));
}

void Session::catchUp()
{
    if (m_isOpening) {
        return;
    }
    const bool mustRun = m_pipeline != m_shown.pipeline;
    m_wantedScope = (mustRun ? m_wantedScope.within(document().model) : m_wantedScope).at(cursor());
    if (!mustRun && m_wantedScope == scope()) {
        m_job.cancel();
        return;
    }
    Shown next = m_shown;
    next.pipeline = m_pipeline;
    next.cursor = mustRun ? nullptr : m_shown.cursor;
    // A replay is compared with GE's result only as long as it runs GE's list.
    next.comparison = mustRun && next.isReplay() ? nullptr : next.comparison;
    const int now = cursor().position();
    const bool landsAtEnd = m_landing == Landing::AtEnd ||
                            (now > 0 && now == trace().stepCount() && trace().errorRule.empty() && !showsOverlay());
    const int position = landsAtEnd                                     ? std::numeric_limits<int>::max()
                         : m_pipeline.passes == m_shown.pipeline.passes ? now
                                                                        : 0;
    const std::vector<NodeId> selected = m_selection.nodesTouched(model());
    m_job.start(mustRun ? Tr::tr("Running the passes") : Tr::tr("Laying out"),
                std::bind_front(&Session::complete, this, next, m_wantedScope, position,
                                SceneHints{.focus = selected.empty() ? none : selected.front(),
                                           .sameRun = mustRun ? nullptr : scene()}));
}

void Session::follow(const Continuation& move)
{
    m_notes->follow(move.renamed);
    std::vector<Breakpoint> breakpoints = m_breakpoints;
    for (Breakpoint& breakpoint : breakpoints) {
        const auto names =
            std::ranges::find_if(move.renamed, [&](const auto& one) { return one.first.second == breakpoint.value; });
        if (breakpoint.kind == Breakpoint::Kind::Node && names != move.renamed.end()) {
            breakpoint.value = names->second.second;
        }
    }
    if (breakpoints != m_breakpoints) {
        setBreakpoints(std::move(breakpoints));
    }
    if (!move.notices.isEmpty()) {
        emit noticed(joinSentences(move.notices));
    }
}

void Session::show(Shown next)
{
    Shown before = std::exchange(m_shown, std::move(next));
    const bool isNewDocument = before.document != m_shown.document || before.continuation != m_shown.continuation ||
                               before.folder != m_shown.folder;
    const bool isNewTrace = before.cursor != m_shown.cursor;
    m_wantedScope = scope();
    if (isNewDocument) {
        m_isOpening = false;
        m_pipeline = m_shown.pipeline;
        m_selection = (!m_pendingReveal.empty() ? Elements(m_pendingReveal)
                       : continuation()         ? continuation()->selection
                                                : Elements())
                          .within(model());
        m_pendingReveal = m_pendingReveal.empty() ? m_pendingReveal : m_selection.nodes();

        m_undoStack.clear();
    } else if (isNewTrace) {
        // Only the ids of the document's own nodes and edges mean the same in another trace.
        m_selection = m_selection.within(document().model);
        m_landing = Landing::InPlace;
        m_pendingReveal.clear();
    }

    if (isNewDocument) {
        emit documentChanged();
        emit pipelineChanged();
    }
    if (isNewTrace) {
        emit traceChanged();
    }
    emit sceneChanged();
    emit positionChanged();
    if (isNewTrace) {
        emit selectionChanged();
    }
    reveal(m_pendingReveal);
    if (isNewDocument && continuation()) {
        follow(*continuation());
    }
    if (const int parts = scene()->layout().failedParts; parts > 0) {
        emit failed(Tr::tr(
            "Graphviz failed on %n part(s) of the graph, shown in a plain arrangement instead. The Log has the cause.",
            nullptr, parts));
    }
    discardInBackground(std::move(before));
}

} // namespace passlens
