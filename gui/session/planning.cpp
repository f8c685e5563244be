#include "gui/session/planning.h"

#include "core/passes/passes.h"
#include "core/support/tr.h"
#include "gui/session/memory_watch.h"
#include "gui/session/swap_picks.h"

namespace passlens {

Planning::Planning(Session& session) : m_session(session)
{
    connect(&session, &Session::documentChanged, this, &Planning::forget);
    connect(&session, &Session::pipelineChanged, this,
            [this] { premises() == m_premises ? emit changed() : forget(); });
    connect(&m_job, &BackgroundJob::failed, &session, &Session::failed);
}

void Planning::setGoal(const Goal& goal)
{
    m_goal = goal;
    emit changed();
}

std::optional<std::int64_t> Planning::budget() const
{
    const MemoryEstimatePtr& estimate = m_session.memory().state().main();
    return m_goal.budget || !m_goal.deviceBytes || !estimate ? m_goal.budget
                                                             : estimate->stored.leftOf(*m_goal.deviceBytes);
}

void Planning::start(std::optional<std::int64_t> budget)
{
    m_premises = premises();
    m_job.start(Tr::tr("Planning swaps"), [this, budget, document = m_session.sharedDocument(),
                                           overrides = m_premises](const JobControl& control, const auto& post) {
        post([this, found = planSwaps(document->model, overrides, budget, control)]() mutable {
            m_plans = std::move(found);
            choose(m_plans->best());
            emit changed();
        });
    });
}

const SwapPlan* Planning::chosen() const
{
    if (!m_plans) {
        return nullptr;
    }
    const bool swaps = m_session.pipeline().has(swapSpacePassName);
    const auto found =
        std::ranges::find(m_plans->choices, swaps ? m_session.options().text(swapListOption) : "", &SwapPlan::list);
    return found == m_plans->choices.end() ? nullptr : &*found;
}

void Planning::choose(const SwapPlan& plan)
{
    // The promise holds for this pass alone.
    Pipeline pipeline{std::vector<std::string>(plan.list.empty() ? 0 : 1, swapSpacePassName), m_premises};
    pipeline.overrides[swapListOption] = plan.list;
    m_session.editPipeline(std::move(pipeline), Tr::tr("Plan swaps"));
}

OptionOverrides Planning::premises() const
{
    return withoutPicks(m_session.pipeline().overrides);
}

void Planning::forget()
{
    m_job.cancel();
    m_plans.reset();
    emit changed();
}

} // namespace passlens
