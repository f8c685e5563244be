#include "gui/session/session.h"

#include "core/support/tr.h"
#include "core/trace/footprint.h"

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
}

void Session::open(const QString& path, const Pipeline& pipeline)
{
    m_isOpening = true;
    m_job.start(Tr::tr("Opening %1").arg(QFileInfo(path).fileName()),
                [this, path, pipeline](const JobControl& control, const auto& post) {
                    Shown next{.document = openDocument(path, control.phase(0, 0.7)), .pipeline = pipeline};
                    next.swapList = std::make_shared<const SwapListCodec>(next.document->model);
                    complete(std::move(next), {}, 0, none, control.phase(0.7, 1), post);
                });
}

void Session::cancel()
{
    m_job.cancel();
    m_isOpening = false;
    m_pendingReveal.clear();
    if (isOpen()) {
        m_wantedScope = scope();
        editPipeline(m_shown.pipeline, Tr::tr("Cancel run"));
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
    m_pendingReveal.clear();
    const GraphId graph = nodes.empty() ? m_wantedScope.graph : model().node(nodes.front()).graph;
    if (!m_wantedScope.shows(graph) && model().graph(graph).present) {
        enterGraph(graph);
    } else if (m_wantedScope != m_wantedScope.at(cursor())) {
        catchUp();
    }
    if (m_wantedScope != scope()) {
        m_pendingReveal = std::move(nodes);
        return;
    }
    std::erase_if(nodes, [this](NodeId node) { return scene()->visible().boxOf(node) == none; });
    emit revealRequested(nodes);
}

void Session::enterGraph(GraphId graph, std::vector<GraphId> beside)
{
 m_pendingReveal.clear();
 if (graph != m_wantedScope.graph || beside != m_wantedScope.beside) {
        m_earlierScopes.push_back(std::exchange(m_wantedScope, {.graph = graph, .beside = std::move(beside)}));
        catchUp();
    }
}

void Session::goBack()
{
    if (canGoBack()) {
        m_wantedScope = std::move(m_earlierScopes.back());
        m_earlierScopes.pop_back();
        catchUp();
    }
}

void Session::complete(Shown next, Scope scope, int position, NodeId focus, const JobControl& control,
                       const BackgroundJob::Post& post)
{
    if (!next.cursor) {
        next.cursor = std::make_shared<Cursor>(runPipeline(next.document->model, next.pipeline, control));
        next.cursor->seek(position);
        next.cycle = findClosedCycle(next.cursor->trace());
        scope = scope.at(*next.cursor);
    }
    const auto publish = [&](ScenePtr scene) {
        next.scene = std::move(scene);
        post([this, next] { show(next); });
    };
    publish(buildScene(next.cursor->trace(), std::move(scope), m_pool, control, focus, publish));
}

void Session::catchUp()
{
    if (m_isOpening) {
        return;
    }
    const bool mustRun = m_pipeline != m_shown.pipeline;
    m_wantedScope = m_wantedScope.at(cursor());
    if (!mustRun && m_wantedScope == scope()) {
        m_job.cancel();
        return;
    }
    const Shown next{m_shown.document, m_shown.swapList, m_pipeline, mustRun ? nullptr : m_shown.cursor, m_shown.cycle};
    const int now = cursor().position();
    const bool landsAtEnd =
        m_landing == Landing::AtEnd || (now > 0 && now == trace().stepCount() && trace().errorRule.empty());
    const int position = landsAtEnd                                     ? std::numeric_limits<int>::max()
                         : m_pipeline.passes == m_shown.pipeline.passes ? now
                                                                        : 0;
    const std::vector<NodeId> selected = m_selection.nodesTouched(model());
    m_job.start(mustRun ? Tr::tr("Running the passes") : Tr::tr("Laying out"),
                std::bind_front(&Session::complete, this, next, m_wantedScope, position,
                                selected.empty() ? none : selected.front()));
}

void Session::show(Shown next)
{
    Shown before = std::exchange(m_shown, std::move(next));
    const bool isNewDocument = before.document != m_shown.document;
    const bool isNewTrace = before.cursor != m_shown.cursor;
    m_wantedScope = scope();
    if (isNewDocument) {
        m_isOpening = false;
        m_pipeline = m_shown.pipeline;
        m_selection = {};
        m_earlierScopes.clear();
        m_pendingReveal.clear();
        m_undoStack.clear();
    } else if (isNewTrace) {
        // Only the ids of the document's own nodes and edges mean the same in another trace.
        m_selection = m_selection.within(document().model);
        m_landing = Landing::InPlace;
    }

    if (isNewDocument) {
        emit documentChanged();
        emit pipelineChanged();
    }
    if (isNewTrace) {
        m_pendingReveal.clear();
        emit traceChanged();
    }
    emit sceneChanged();
    emit positionChanged();
    if (isNewTrace) {
        emit selectionChanged();
    }
    reveal(m_pendingReveal);
    if (const int parts = scene()->layout().failedParts; parts > 0) {
        emit failed(Tr::tr(
            "Graphviz failed on %n part(s) of the graph, shown in a plain arrangement instead. The Log has the cause.",
            nullptr, parts));
    }
    QThreadPool::globalInstance()->start(
        [stale = std::move(before)] {}); // freeing a large graph would stall the window
}

} // namespace passlens
