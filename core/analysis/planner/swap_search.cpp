#include "core/analysis/planner/swap_search.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr int mostRounds = 6;
/// In a large graph, a search stops adding swaps after about this many trials.
constexpr int mostTrials = 24;
/// Dropping idle swaps changes the order, which can make others idle in turn.
constexpr int mostRoundsForIdleSwaps = 2;

/// Random changes pay most in a small graph, where a few thousand reach nearly every good list.
std::int64_t workForRefining(const Model& model)
{
    return std::clamp(8'000'000 / std::max(1, model.nodeLimit()), 40'000, 200'000);
}

/// Less is better.
std::pair<std::int64_t, std::int64_t> costOf(const SwapTrial& trial, std::int64_t target)
{
    return {std::max(trial.peakBytes(), target), trial.movedBytes};
}

/// The same, but removing one of two equal peaks counts as a step forward.
auto distanceOf(const SwapTrial& trial, std::int64_t target)
{
    const auto width = trial.peakBytes() > target ? std::ranges::count(trial.profile->device, trial.peakBytes()) : 0;
    return std::tuple(std::max(trial.peakBytes(), target), width, trial.movedBytes);
}

} // namespace

SwapSearch::SwapSearch(const SwapTrials& trials, const SwapForecast& forecast, JobControl control)
    : m_trials(trials), m_forecast(forecast), m_control(std::move(control))
{
}

SwapTrial SwapSearch::reach(std::int64_t target)
{
    SwapTrial cautious = addSwaps(m_trials.withoutSwaps(), target, Outlook::Cautious);
    if (cautious.peakBytes() <= target) {
        return dropSwaps(std::move(cautious), target);
    }
    m_banned.clear();
    SwapTrial hopeful = addSwaps(m_trials.withoutSwaps(), target, Outlook::Hopeful);
    SwapTrial both = addSwaps(std::move(cautious), target, Outlook::Hopeful);
    return dropSwaps(std::move(costOf(hopeful, target) < costOf(both, target) ? hopeful : both), target);
}

SwapTrial SwapSearch::lowestFrom(SwapTrial best)
{
    m_banned.clear();
    for (const Outlook outlook : {Outlook::Cautious, Outlook::Hopeful}) {
        std::int64_t before = best.peakBytes() + 1;
        for (int round = 0; round < mostRounds && best.peakBytes() < before; ++round) {
            before = best.peakBytes();
            best = addSwaps(best, m_forecast.floorOf(best, outlook, m_banned), outlook);
        }
    }
    return dropSwaps(std::move(best), 0);
}

SwapTrial SwapSearch::refine(SwapTrial best, std::int64_t target)
{
    const std::int64_t end = m_work + workForRefining(m_trials.model());
    SwapTrial current = best;
    for (std::size_t attempt = 0; m_work < end && attempt < 2000 * m_forecast.blocks().size(); ++attempt) {
        std::vector<EdgeId> picks = current.picks;
        for (auto changes = 1 + m_random() % 3; changes > 0; --changes) {
            picks = mutated(std::move(picks), *current.profile);
        }
        m_banned.clear();
        SwapTrial next = runSoundly(std::move(picks), Idle::Keep);
        if (m_random() % 2 == 0) {
            next =
                addSwaps(std::move(next), best.peakBytes() > target ? best.peakBytes() - 1 : target, Outlook::Hopeful);
        }
        best = costOf(next, target) < costOf(best, target) ? next : best;
        // Now and then a worse list is taken, to get out of a dead end.
        if (distanceOf(next, target) <= distanceOf(current, target) || m_random() % 32 == 0) {
            current = std::move(next);
        }
    }

    return withoutNeedlessSwaps(std::move(best));
}

SwapTrial SwapSearch::withoutNeedlessSwaps(SwapTrial trial)
{
    const std::int64_t end = m_work + workForRefining(m_trials.model()) / 4;
    for (std::size_t index = 0; index < trial.swaps.size();) {
        if (m_work >= end) {
            return trial.faulty.empty() ? trial : runSoundly(std::move(trial.picks), Idle::DropAll);
        }
        std::vector<EdgeId> picks = trial.picks;
        std::erase_if(picks,
                      [&](EdgeId pick) { return m_trials.model().edge(pick).from == trial.swaps[index].tensor; });
        SwapTrial next = run(std::move(picks));
        const bool isNeedless = next.profile && next.peakBytes() <= trial.peakBytes();
        index = isNeedless ? 0 : index + 1;
        if (isNeedless) {
            trial = std::move(next);
        }
    }
    return trial;
}

bool SwapSearch::isSpent() const
{
    return m_work > 2 * workForRefining(m_trials.model()) + std::int64_t{2} * mostTrials * m_trials.model().nodeLimit();
}

SwapTrial SwapSearch::run(std::vector<EdgeId> picks)
{
    m_control.checkpoint();
    m_work += m_trials.model().nodeLimit() + 8 * std::ssize(picks);
    return m_trials.run(std::move(picks));
}

SwapTrial SwapSearch::runSoundly(std::vector<EdgeId> picks, Idle idle)
{
    for (int round = 0; round < 4 * mostRounds; ++round) {
        SwapTrial trial = run(picks);
        const bool keepsIdle = idle == Idle::Keep || (idle == Idle::DropMost && round >= mostRoundsForIdleSwaps);
        if (trial.profile && (trial.faulty.empty() || keepsIdle)) {
            return trial;
        }
        const std::unordered_set<EdgeId> faulty(trial.faulty.begin(), trial.faulty.end());
        m_banned.insert(faulty.begin(), faulty.end());
        std::erase_if(picks, [&](EdgeId pick) { return faulty.contains(pick); });
    }
    return m_trials.withoutSwaps();
}

SwapTrial SwapSearch::addSwaps(SwapTrial trial, std::int64_t target, Outlook outlook)
{
    SwapTrial best = trial;
    for (int round = 0; round < mostRounds && trial.peakBytes() > target && !isSpent(); ++round) {
        std::vector<EdgeId> picks = m_forecast.picksToReach(trial, target, outlook, m_banned);
        if (picks.empty()) {
            break;
        }
        picks.append_range(trial.picks);
        trial = runSoundly(std::move(picks), Idle::DropMost);
        best = costOf(trial, target) < costOf(best, target) ? trial : best;
    }
    return best;
}

SwapTrial SwapSearch::dropSwaps(SwapTrial trial, std::int64_t target)
{
    constexpr int mostHalvings = 2;
    std::size_t before = 0;
    for (int round = 0; round < (isSpent() ? 1 : mostRounds) && before != trial.picks.size(); ++round) {
        before = trial.picks.size();
        dropIfHarmless(trial, m_forecast.needlessBlocks(trial, std::max(target, trial.peakBytes())), target,
                       mostHalvings);
    }
    return trial;
}

void SwapSearch::dropIfHarmless(SwapTrial& trial, std::span<const int> blocks, std::int64_t target, int halvings)
{
    if (blocks.empty()) {
        return;
    }
    if (SwapTrial next = runSoundly(without(trial.picks, blocks), Idle::Keep);
        costOf(next, target) <= costOf(trial, target)) {
        trial = std::move(next);
    } else if (halvings > 0 && blocks.size() > 1) {
        dropIfHarmless(trial, blocks.first(blocks.size() / 2), target, halvings - 1);
        dropIfHarmless(trial, blocks.subspan(blocks.size() / 2), target, halvings - 1);
    }
}

std::vector<EdgeId> SwapSearch::without(std::vector<EdgeId> picks, std::span<const int> blocks) const
{
    const std::unordered_set<int> dropped(blocks.begin(), blocks.end());
    std::erase_if(picks, [&](EdgeId pick) { return dropped.contains(m_forecast.blockOf(pick)); });
    return picks;
}

/// Drops a swap, or for one block adds a consumer or moves the point from which it is swapped.
std::vector<EdgeId> SwapSearch::mutated(std::vector<EdgeId> picks, const MemoryProfile& profile)
{
    const auto kind = m_random() % 4;
    if (kind == 0 && !picks.empty()) {
        const int block = m_forecast.blockOf(picks[m_random() % picks.size()]);
        return without(std::move(picks), {&block, 1});
    }
    const auto index = static_cast<int>(m_random() % m_forecast.blocks().size());
    const SwapForecast::Block& block = m_forecast.blocks()[index];
    const EdgeId read = block.reads[m_random() % block.reads.size()];
    if (kind == 1) {
        if (std::erase(picks, read) == 0 && m_forecast.canName(read)) {
            picks.push_back(read);
        }
        return picks;
    }
    picks = without(std::move(picks), {&index, 1});
    std::ranges::copy(m_forecast.picksAfter(block, profile.timeOf[m_trials.model().edge(read).to.node], profile),
                      std::back_inserter(picks));
    return picks;
}

} // namespace passlens
