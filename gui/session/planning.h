#pragma once

#include "core/analysis/planner/swap_planner.h"
#include "gui/session/background_job.h"

namespace passlens {

class Session;

/// What the user asks of the swap planner, and its answer.
class Planning : public QObject {
    Q_OBJECT

public:
    struct Goal {
        std::optional<std::int64_t> budget;
        /// If there is no budget, it is what weights and variables leave of this.
        std::optional<std::int64_t> deviceBytes;
        double bytesPerSecond = defaultBytesPerSecond;
    };

    explicit Planning(Session& session);

    const Goal& goal() const { return m_goal; }
    void setGoal(const Goal& goal);
    /// Nothing if the goal gives none, or the size of the weights is not known.
    std::optional<std::int64_t> budget() const;

    /// Without a budget it goes as low as possible. The best plan then replaces the picks.
    void start(std::optional<std::int64_t> budget);
    BackgroundJob& job() { return m_job; }

    /// Null until there are plans for this document and these options.
    const SwapPlans* plans() const { return m_plans ? &*m_plans : nullptr; }
    /// Null if the picks are not those of a plan.
    const SwapPlan* chosen() const;
    void choose(const SwapPlan& plan);

signals:
    void changed();

private:
    OptionOverrides premises() const;
    void forget();

    Session& m_session;
    Goal m_goal;
    std::optional<SwapPlans> m_plans;
    OptionOverrides m_premises;
    BackgroundJob m_job;
};

} // namespace passlens
