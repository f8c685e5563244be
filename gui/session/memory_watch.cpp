#include "gui/session/memory_watch.h"

#include "core/passes/passes.h"
#include "core/support/error.h"
#include "gui/session/session.h"
#include "gui/session/swap_picks.h"

namespace passlens {
namespace {

bool startAlike(const Pipeline& a, const Pipeline& b)
{
    return withoutPicks(a.overrides) == withoutPicks(b.overrides) && a.has(clonePassName) == b.has(clonePassName);
}

MemoryEstimatePtr attempt(const std::function<MemoryEstimatePtr()>& estimate, QString& fault)
{
    try {
        return estimate();
    } catch (const Error& error) {
        fault = error.message();
        return nullptr;
    }
}

/// Fills in what `state` lacks. `earlier` is the stage that the document is compared with, or null.
void complete(MemoryState& state, const std::shared_ptr<const Document>& document,
              const std::shared_ptr<const Document>& earlier, int position, const JobControl& control)
{
    const Options options(document->model, state.pipeline.overrides);
    const auto ofRun = [&](int steps) {
        control.checkpoint();
        return attempt([&] { return estimateMemory(state.trace, steps, options); }, state.fault);
    };
    const auto ofFile = [&](const std::shared_ptr<const Document>& file) {
        control.checkpoint();
        return attempt([&] { return estimateMemory({file, &file->model}, options); }, state.fault);
    };
    const int steps = state.trace->stepCount();
    if (!state.before) {
        state.before = earlier ? ofFile(earlier) : ofRun(0);
    }
    if (!state.after && steps > 0) {
        state.after = earlier ? ofFile(document) : ofRun(steps);
    }
    state.atStep = position > 0 ? ofRun(position) : nullptr;
    if (earlier && !state.after) { // the ids of the earlier stage must not be taken for the document's
        state.before = nullptr;
    }
}

} // namespace

MemoryWatch::MemoryWatch(Session& session) : m_session(session)
{
    connect(&session, &Session::documentChanged, this, [this] {
        m_job.cancel();
        m_state.trace = nullptr;
    });
    connect(&session, &Session::positionChanged, this, &MemoryWatch::follow);
    connect(&session, &Session::ran, this, [this](const std::shared_ptr<const Trace>& trace, const Pipeline& pipeline) {
        update(trace, pipeline, 0);
    });
    // A run that was taken back before it was laid out never becomes the session's.
    connect(&session.job(), &BackgroundJob::runningChanged, this, [this] {
        if (!m_session.job().isRunning() && m_session.isOpen() && m_asked.trace != m_session.cursor().sharedTrace()) {
            follow();
        }
    });
    connect(&m_job, &BackgroundJob::failed, &session, &Session::failed);
}

bool MemoryWatch::isCurrent() const
{
    return m_session.isOpen() && m_state.trace == m_session.cursor().sharedTrace();
}

void MemoryWatch::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    follow();
}

void MemoryWatch::setComparesSortModes(bool compares)
{
    m_comparesSortModes = compares;
    follow();
}

void MemoryWatch::setMarksPeak(bool marks)
{
    m_marksPeak = marks;
    emit changed();
    follow();
}

Elements MemoryWatch::liveAtPeak() const
{
    if (!m_marksPeak || !isCurrent() || !m_state.main()) {
        return {};
    }
    return Elements({}, m_state.main()->edgesLiveAt(m_state.main()->profile.peakTime));
}

void MemoryWatch::follow()
{
    if (m_session.isOpen()) {
        update(m_session.cursor().sharedTrace(), m_session.shown().pipeline, m_session.cursor().position());
    }
}

void MemoryWatch::update(const std::shared_ptr<const Trace>& trace, const Pipeline& pipeline, int position)
{
    const bool isAtAnEnd = position == 0 || position == trace->stepCount();
    const Question question{trace, isAtAnEnd ? 0 : position, m_session.scope().graph, m_comparesSortModes};
    const bool isUnderWay = m_asked == question && m_job.isRunning();
    if (Question earlier = std::exchange(m_asked, question); earlier.trace != trace) {
        discardInBackground(std::move(earlier));
    }
    if (!m_isWatched && !m_marksPeak) {
        m_job.cancel();
        m_state = {};
        return;
    }
    if (isUnderWay) {
        return;
    }
    const bool isOverlay = m_session.showsOverlay() && trace == m_session.cursor().sharedTrace();
    MemoryState next = trace == m_state.trace ? m_state : MemoryState{trace, pipeline};
    if (m_state.trace && !m_session.comparison() && startAlike(pipeline, m_state.pipeline)) {
        next.before = m_state.before;
    }
    next.fault.clear();
    next.addresses = m_state.trace && !trace->start.isPyPto ? m_state.addresses : nullptr;
    m_job.start({}, [this, next, question, document = m_session.sharedDocument(),
                     earlier = isOverlay ? m_session.comparison()->diff.before : nullptr](const JobControl& control,
                                                                                          const auto& post) {
        MemoryState state = next;
        const Model& model = document->model;
        complete(state, document, earlier, question.position, control);
        if (!state.addresses) {
            state.addresses = std::make_shared<const std::vector<AddressSpace>>(
                addressSpacesOf(model, question.graph < model.graphCount() ? question.graph : rootGraph));
        }
        if (question.comparesSortModes && state.bySortMode.empty()) {
            state.bySortMode = estimateEachSortMode(model, state.pipeline, control);
        }
        post([this, state] {
            discardInBackground(std::exchange(m_state, state));
            emit changed();
        });
    });
}

} // namespace passlens
