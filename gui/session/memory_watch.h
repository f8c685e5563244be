#pragma once

#include "core/analysis/memory/address_map.h"
#include "core/analysis/memory/memory_estimate.h"
#include "core/graph/elements.h"
#include "gui/session/background_job.h"

namespace passlens {

class Session;

/// The memory figures of one place in a run.
struct MemoryState {
    std::shared_ptr<const Trace> trace;
    Pipeline pipeline;
    /// Of the file, or of the stage that it is compared with.
    MemoryEstimatePtr before;
    /// Null if there is no run, or it leaves a cycle.
    MemoryEstimatePtr after;
    /// Null at both ends of the run.
    MemoryEstimatePtr atStep;
    /// The end of the run under each of GE's sort modes, while that is asked for.
    std::vector<LabelledEstimate> bySortMode;
    std::shared_ptr<const std::vector<AddressSpace>> addresses;
    /// Why an estimate is missing.
    QString fault;

    /// The one whose tensors are listed. It can be null.
    const MemoryEstimatePtr& main() const { return atStep ? atStep : after ? after : before; }
};

/// Keeps the memory figures up to date in the background, as long as something shows them.
class MemoryWatch : public QObject {
    Q_OBJECT

public:
    explicit MemoryWatch(Session& session);

    const MemoryState& state() const { return m_state; }
    /// Whether the ids in the state are those of the session's model.
    bool isCurrent() const;
    bool isBusy() const { return m_job.isRunning(); }

    void setWatched(bool isWatched);
    void setComparesSortModes(bool compares);
    void setMarksPeak(bool marks);
    /// The edges to mark on the canvas.
    Elements liveAtPeak() const;

signals:
    void changed();

private:
    struct Question {
        std::shared_ptr<const Trace> trace;
        /// 0 at both ends of the run.
        int position = 0;
        GraphId graph = none;
        bool comparesSortModes = false;
        bool operator==(const Question&) const = default;
    };

    void follow();
    void update(const std::shared_ptr<const Trace>& trace, const Pipeline& pipeline, int position);

    Session& m_session;
    MemoryState m_state;
    Question m_asked;
    bool m_isWatched = false;
    bool m_comparesSortModes = false;
    bool m_marksPeak = false;
    BackgroundJob m_job;
};

} // namespace passlens
