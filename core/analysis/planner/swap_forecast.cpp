#include "core/analysis/planner/swap_forecast.h"

#include "core/analysis/planner/skyline.h"
#include "core/passes/swap/swap_edits.h"
#include "core/passes/swap/swap_effect.h"
#include "core/passes/swap/swap_list.h"

#include <numeric>
#include <queue>

namespace passlens {

SwapForecast::SwapForecast(const SwapTrials& trials)
    : m_model(trials.model()), m_start(*trials.withoutSwaps().profile), m_blockOfEdge(m_model.edgeLimit(), none),
      m_canName(m_model.edgeLimit())
{
    const MemoryProfile& profile = m_start;
    const SwapListCodec codec(m_model);
    std::vector<int> ownIndex(profile.blocks.size(), none);
    for (EdgeId id = 0; id < m_model.edgeLimit() && obstacleToSwapping(m_model, rootGraph).isEmpty(); ++id) {
        const Edge& edge = m_model.edge(id);
        if (!edge.present || edge.isControl() || m_model.node(edge.to.node).graph != rootGraph) {
            continue;
        }
        const MemoryBlock& block = profile.blockOf(edge.from);
        if (block.pool != Pool::Host && block.bytes) {
            int& index = ownIndex[profile.blockIndexOf(edge.from)];
            if (index == none) {
                index = static_cast<int>(m_blocks.size());
                m_blocks.push_back(
                    {block.tensor, *block.bytes, block.isFeatureMap() && block.hold == Hold::UntilLastRead});
            }
            m_blocks[m_blockOfEdge[id] = index].reads.push_back(id);
            m_canName[id] = codec.itemFor(id).edge == id;
        }
    }
}

std::vector<EdgeId> SwapForecast::picksAfter(const Block& block, int time, const MemoryProfile& profile) const
{
    std::vector<EdgeId> picks;
    std::ranges::copy_if(block.reads, std::back_inserter(picks), [&](EdgeId read) {
        const Edge& edge = m_model.edge(read);
        return profile.timeOf[edge.from.node] < time && profile.timeOf[edge.to.node] >= time;
    });
    return std::ranges::all_of(picks, [this](EdgeId pick) { return canName(pick); }) ? picks : std::vector<EdgeId>();
}

int SwapForecast::triggerTime(EdgeId read, const MemoryProfile& profile) const
{
    // A wide node would be searched once for each of its inputs. Its trigger runs just before it.
    constexpr std::size_t mostSearched = 32;
    const Edge& edge = m_model.edge(read);
    const std::span<const EdgeId> inputs = m_model.node(edge.to.node).in;
    int time = inputs.size() > mostSearched ? profile.timeOf[edge.to.node] - 1 : 0;
    for (const EdgeId other : inputs.first(std::min(inputs.size(), mostSearched))) {
        if (const Endpoint source = m_model.edge(other).from;
            source != edge.from && streamLabelOf(m_model, source.node).empty()) {
            time = std::max(time, profile.timeOf[source.node]);
        }
    }
    return std::min(time, profile.timeOf[edge.to.node] - 1); // the source of a loop edge runs later
}

std::vector<SwapForecast::Gap> SwapForecast::gapsIn(const SwapTrial& trial, Outlook outlook,
                                                    const std::unordered_set<EdgeId>& banned) const
{
    const MemoryProfile& profile = *trial.profile;
    const auto timeOfRead = [&](EdgeId read) { return profile.timeOf[m_model.edge(read).to.node]; };
    std::vector<bool> isSwapped(m_blocks.size());
    std::ranges::for_each(trial.picks, [&](EdgeId pick) { isSwapped[blockOf(pick)] = true; });

    std::vector<Gap> gaps;
    std::vector<EdgeId> reads;
    for (int index = 0; index < std::ssize(m_blocks); ++index) {
        if (isSwapped[index] || !m_blocks[index].canBeFreed) {
            continue;
        }
        reads = m_blocks[index].reads;
        std::ranges::sort(reads, {}, timeOfRead);
        int inUse = profile.timeOf[m_blocks[index].tensor.node];
        for (const EdgeId read : reads) {
            if (timeOfRead(read) > inUse + 1 && canName(read) && !banned.contains(read)) {
                gaps.push_back({index, inUse + 1,
                                outlook == Outlook::Cautious ? triggerTime(read, profile) : timeOfRead(read) - 1});
            }
            inUse = timeOfRead(read);
        }
    }
    std::erase_if(gaps,
                  [&](const Gap& gap) { return profile.workBefore[gap.last + 1] <= profile.workBefore[gap.first]; });
    std::ranges::stable_sort(gaps, {}, &Gap::first);
    return gaps;
}

std::int64_t SwapForecast::floorOf(const SwapTrial& trial, Outlook outlook,
                                   const std::unordered_set<EdgeId>& banned) const
{
    std::vector<Gap> gaps = gapsIn(trial, outlook, banned);
    std::ranges::stable_sort(gaps, {}, [](const Gap& gap) { return gap.first - gap.last; });
    Skyline live(trial.profile->device);
    std::vector<bool> isTaken(m_blocks.size());
    for (const Gap& gap : gaps) {
        live.raise(gap.first, gap.last, isTaken[gap.block] ? 0 : -m_blocks[gap.block].bytes);
        isTaken[gap.block] = true;
    }
    return live.highest();
}

// Wherever the curve is too high, the block that stays unused for longest goes first, as in Belady's paging rule.
std::vector<EdgeId> SwapForecast::picksToReach(const SwapTrial& trial, std::int64_t target, Outlook outlook,
                                               const std::unordered_set<EdgeId>& banned) const
{
    const std::vector<Gap> gaps = gapsIn(trial, outlook, banned);
    std::vector<std::int64_t> live = trial.profile->device;
    std::vector<std::int64_t> reliefChange(live.size() + 1);
    std::priority_queue<std::pair<int, const Gap*>> open;
    std::vector<std::vector<EdgeId>> picksOfBlock(m_blocks.size());
    std::vector<Gap> taken;
    auto next = gaps.begin();
    std::int64_t relief = 0;
    for (int time = 0; time < std::ssize(live); ++time) {
        for (; next != gaps.end() && next->first == time; ++next) {
            open.emplace(next->last, &*next);
        }
        for (relief += reliefChange[time]; live[time] - relief > target && !open.empty(); open.pop()) {
            const Gap& gap = *open.top().second;
            std::vector<EdgeId>& picks = picksOfBlock[gap.block];
            if (gap.last < time || !picks.empty()) {
                continue;
            }
            picks = picksAfter(m_blocks[gap.block], gap.first, *trial.profile);
            if (!picks.empty()) {
                taken.push_back(gap);
                relief += m_blocks[gap.block].bytes;
                reliefChange[gap.first] += m_blocks[gap.block].bytes;
                reliefChange[gap.last + 1] -= m_blocks[gap.block].bytes;
            }
        }
    }

    std::partial_sum(reliefChange.begin(), reliefChange.end(), reliefChange.begin());
    std::ranges::transform(live, reliefChange, live.begin(), std::minus());
    if (std::ranges::max(live) <= target) {
        closeGaps(taken, live, target);
    }
    std::vector<EdgeId> picks;
    for (const Gap& gap : taken) {
        std::ranges::copy(picksOfBlock[gap.block], std::back_inserter(picks));
    }
    return picks;
}

std::vector<int> SwapForecast::needlessBlocks(const SwapTrial& trial, std::int64_t target) const
{
    const MemoryProfile& profile = *trial.profile;
    std::vector<Gap> gaps;
    std::vector<bool> isListed(m_blocks.size());
    for (const Swap& swap : trial.swaps) {
        if (const int block = blockOf(m_model.edgesInto(*swap.namedInputs.begin()).front()); !isListed[block]) {
            isListed[block] = true;
            // Without the swap, the last reader would run as late as it did at the start.
            const int work = m_start.workBefore[m_start.blockOf(swap.tensor).last];
            const auto lastRead =
                static_cast<int>(std::ranges::lower_bound(profile.workBefore, work) - profile.workBefore.begin());
            gaps.push_back({block, profile.blockOf(swap.tensor).last + 1,
                            (operatorsRunWhileFree(profile, swap) > 0 ? profile.timeOf[swap.copyIn] : lastRead) - 1});
        }
    }
    return closeGaps(gaps, profile.device, target);
}

std::vector<int> SwapForecast::closeGaps(std::vector<Gap>& gaps, std::span<const std::int64_t> live,
                                         std::int64_t target) const
{
    std::ranges::stable_sort(
        gaps, {}, [this](const Gap& gap) { return std::pair(-m_blocks[gap.block].bytes, gap.last - gap.first); });
    Skyline skyline(live);
    std::vector<int> closed;
    std::vector<Gap> kept;
    for (const Gap& gap : gaps) {
        skyline.raise(gap.first, gap.last, m_blocks[gap.block].bytes);
        if (skyline.highest() <= target) {
            closed.push_back(gap.block);
        } else {
            skyline.raise(gap.first, gap.last, -m_blocks[gap.block].bytes);
            kept.push_back(gap);
        }
    }
    gaps = std::move(kept);
    return closed;
}

} // namespace passlens
