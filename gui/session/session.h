#pragma once

#include "core/formats/document.h"
#include "core/graph/elements.h"
#include "core/layout/dot_pool.h"
#include "core/passes/registry.h"
#include "core/passes/swap/swap_list.h"
#include "core/trace/breakpoint.h"
#include "core/trace/cursor.h"
#include "gui/scene/scene.h"
#include "gui/session/background_job.h"
#include "gui/session/continuation.h"
#include "gui/session/stage_move.h"

#include <QUndoStack>

namespace passlens {

class Appearance;
class MemoryWatch;
class Navigator;
class Notes;
class Planning;
class Search;
class Stages;
class WorkspaceKeeper;

/// The open document and what the user has done with it. Views watch this object and know nothing of each other.
///
/// The document, the cursor and the scene are made in the background and replaced together, so they always fit.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(DotPool::Settings layoutSettings = DotPool::defaultSettings());
    ~Session() override;

    /// What is open stays open until the new file is ready to be shown.
    /// A folder opens at `stagePath`, or else at its first stage that can be read.
    void open(const QString& path, const Pipeline& pipeline = {}, const QString& stagePath = {});
    void move(const Move& move);
    /// Stops the work in progress, and takes back the request that started it.
    void cancel();
    const BackgroundJob& job() const { return m_job; }
    DotPool& layoutPool() { return m_pool; }
    DocumentCache& documents() { return m_documents; }
    Stages& stages() const { return *m_stages; }
    MemoryWatch& memory() const { return *m_memory; }
    Planning& planning() const { return *m_planning; }
    Appearance& appearance() const { return *m_appearance; }
    Navigator& navigator() const { return *m_navigator; }
    Search& search() const { return *m_search; }
    Notes& notes() const { return *m_notes; }
    WorkspaceKeeper& keeper() const { return *m_keeper; }

    bool isOpen() const { return m_shown.document != nullptr; }
    /// These need an open document.
    const Shown& shown() const { return m_shown; }
    const Document& document() const { return *m_shown.document; }
    const std::shared_ptr<const Document>& sharedDocument() const { return m_shown.document; }
    const SwapListCodec& swapList() const { return *m_shown.swapList; }
    const Cursor& cursor() const { return *m_shown.cursor; }
    const Model& model() const { return cursor().model(); }
    const Trace& trace() const { return cursor().trace(); }
    const ScenePtr& scene() const { return m_shown.scene; }
    const Scope& scope() const { return m_shown.scene->visible().scope; }

    /// These three can be null. See Shown.
    const std::shared_ptr<const Folder>& folder() const { return m_shown.folder; }
    const Continuation* continuation() const { return m_shown.continuation.get(); }
    const std::shared_ptr<const Comparison>& comparison() const { return m_shown.comparison; }
    bool showsOverlay() const { return m_shown.showsOverlay(); }
    const QStringList& hiddenAttributes() const { return m_hiddenAttributes; }
    void hideAttributes(QStringList keys);

    /// Where the cursor stands in a new run.
    enum class Landing { InPlace, AtEnd };

    /// What the user last asked for. The trace follows when it has been run.
    const Pipeline& pipeline() const { return m_pipeline; }
    Options options() const { return {document().model, m_pipeline.overrides}; }
    /// `description` names the edit in the Undo action.
    void editPipeline(Pipeline pipeline, const QString& description, Landing landing = Landing::InPlace);
    /// Without a value, the option goes back to the dump's.
    void setOption(const std::string& key, const std::optional<std::string>& value, const QString& description);
    QUndoStack& undoStack() { return m_undoStack; }

    /// Moves the cursor, and brings the step that it lands on into view.
    void seek(int position);

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// These two go by kind and value.
    bool hasBreakpoint(const Breakpoint& breakpoint) const;
    void toggleBreakpoint(const Breakpoint& breakpoint);
    /// Moves the cursor to the nearest breakpoint, or else as far as it goes.
    void resume(Direction direction);

    const Elements& selection() const { return m_selection; }
    void select(Elements elements);
    /// Brings the nodes into view, in whichever graph the first of them is, and opens the folds around them.
    void reveal(std::vector<NodeId> nodes);

    /// What the user last asked for. The scene follows when it has been laid out.
    const Scope& wantedScope() const { return m_wantedScope; }
    void setScope(Scope scope);

signals:
    /// Each of these four is followed by those below it.
    void documentChanged();
    void traceChanged();
    void sceneChanged();
    void positionChanged();

    void pipelineChanged();
    /// The open document has been run anew. traceChanged() follows once that run is laid out.
    void ran(const std::shared_ptr<const passlens::Trace>& trace, const passlens::Pipeline& pipeline);
    void selectionChanged();
    void breakpointsChanged();
    void stoppedAt(const passlens::Breakpoint& breakpoint);
    /// The nodes are in the current scene, the main one first.
    void revealRequested(const std::vector<NodeId>& nodes);
    void hiddenAttributesChanged();
    void cancelled();
    void failed(const QString& message);
    /// Something that the user should know, although nothing went wrong.
    void noticed(const QString& message);

private:
    class PipelineEdit;

    /// Runs in the background. Makes the cursor of `next` at `position` if it has none, and its scene.
    void complete(Shown next, Scope scope, int position, SceneHints hints, const JobControl& control,
                  const BackgroundJob::Post& post);
    void catchUp();
    void show(Shown next);
    /// Notes and breakpoints stay on their nodes.
    void follow(const Continuation& move);

    DotPool m_pool;
    QUndoStack m_undoStack;
    Shown m_shown;
    Pipeline m_pipeline;
    Scope m_wantedScope{.presentation = {.foldBy = std::nullopt}};
    std::vector<NodeId> m_pendingReveal;
    Elements m_selection;
    std::vector<Breakpoint> m_breakpoints;
    Landing m_landing = Landing::InPlace;
    bool m_isOpening = false;
    QStringList m_hiddenAttributes;
    /// The shown stage, the one before it, and the next in each direction.
    DocumentCache m_documents{4};
    /// Last, so that their work has ended before anything else goes.
    BackgroundJob m_job;
    std::unique_ptr<Stages> m_stages;
    std::unique_ptr<MemoryWatch> m_memory;
    std::unique_ptr<Planning> m_planning;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<Navigator> m_navigator;
    std::unique_ptr<Search> m_search;
    std::unique_ptr<Notes> m_notes;
    std::unique_ptr<WorkspaceKeeper> m_keeper;
};

} // namespace passlens
