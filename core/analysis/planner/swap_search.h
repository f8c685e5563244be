#pragma once

#include "core/analysis/planner/swap_forecast.h"
#include "core/support/job_control.h"

#include <random>

namespace passlens {

/// Looks for sound swap lists that reach a target and move few bytes. It counts its work instead of timing it, so it
/// gives the same answer on every machine.
class SwapSearch {
public:
    SwapSearch(const SwapTrials& trials, const SwapForecast& forecast, JobControl control);

    /// The best that it finds, if the target cannot be reached.
    SwapTrial reach(std::int64_t target);
    SwapTrial lowestFrom(SwapTrial best);
    /// Tries small random changes, which finds what the forecast misses in a small graph.
    SwapTrial refine(SwapTrial best, std::int64_t target);

    /// A forecast can keep a swap that saves nothing, so each is left out in turn. If that is too much work, only those
    /// stay that free memory themselves.
    SwapTrial withoutNeedlessSwaps(SwapTrial trial);

private:
    using Outlook = SwapForecast::Outlook;

    bool isSpent() const;
    SwapTrial run(std::vector<EdgeId> picks);
    /// Drops and bans the picks that close a cycle, and unless they are kept, those that free nothing.
    enum class Idle { Keep, DropMost, DropAll };
    SwapTrial runSoundly(std::vector<EdgeId> picks, Idle idle);
    SwapTrial addSwaps(SwapTrial trial, std::int64_t target, Outlook outlook);
    SwapTrial dropSwaps(SwapTrial trial, std::int64_t target);
    void dropIfHarmless(SwapTrial& trial, std::span<const int> blocks, std::int64_t target, int halvings);
    std::vector<EdgeId> without(std::vector<EdgeId> picks, std::span<const int> blocks) const;
    std::vector<EdgeId> mutated(std::vector<EdgeId> picks, const MemoryProfile& profile);

    const SwapTrials& m_trials;
    const SwapForecast& m_forecast;
    JobControl m_control;
    std::unordered_set<EdgeId> m_banned;
    std::mt19937 m_random;
    /// In nodes visited.
    std::int64_t m_work = 0;
};

} // namespace passlens
