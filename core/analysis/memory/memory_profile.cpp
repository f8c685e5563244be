#include "core/analysis/memory/memory_profile.h"

#include "core/graph/operator_types.h"
#include "core/graph/subgraphs.h"
#include "core/support/disjoint_sets.h"

#include <algorithm>
#include <numeric>

namespace passlens {
namespace {

int parentIndexIn(const Attributes& attributes)
{
    const auto* index = attributes.get<std::int64_t>(parentIndexAttribute);
    return index && *index >= 0 && *index < std::numeric_limits<int>::max() ? static_cast<int>(*index) : none;
}

void claim(MemoryBlock& block, Pool pool, Hold hold, NodeId node)
{
    if (pool > block.pool || (hold > block.hold && block.isFeatureMap())) {
        block.holder = node;
    }
    block.pool = std::max(block.pool, pool);
    block.hold = std::max(block.hold, hold);
}

} // namespace

class MemoryProfile::Builder {
public:
    Builder(MemoryProfile& profile, const Model& model, const MemoryRules& rules)
        : m_profile(profile), m_model(model), m_known(rules.known())
    {
        for (auto node = static_cast<NodeId>(m_known.size()); node < model.nodeLimit(); ++node) {
            m_added.push_back(rules.needsOf(model, node));
        }
        profile.m_firstSlot.resize(model.nodeLimit() + 1);
        for (NodeId node = 0; node < model.nodeLimit(); ++node) {
            profile.m_firstSlot[node + 1] = profile.m_firstSlot[node] + static_cast<int>(needs(node).outputs.size());
        }
        m_shared = DisjointSets(profile.m_firstSlot.back());
        m_isAlias.resize(profile.m_firstSlot.back());
        m_blockOfSet.assign(profile.m_firstSlot.back(), none);
        profile.m_blockOfSlot.assign(profile.m_firstSlot.back(), none);
    }

    void run()
    {
        joinAliases();
        m_profile.blocks.reserve(m_isAlias.size());
        for (int time = 0; time < std::ssize(m_profile.order); ++time) {
            placeOutputs(m_profile.order[time], time);
        }
        for (int time = 0; time < std::ssize(m_profile.order); ++time) {
            readInputs(m_profile.order[time], time);
        }
        addUp();
    }

private:
    const MemoryNeeds& needs(NodeId node) const
    {
        return node < std::ssize(m_known) ? m_known[node] : m_added[node - m_known.size()];
    }

    int slotOf(Endpoint output) const
    {
        return output.node == none || output.port < 0 || output.port >= std::ssize(needs(output.node).outputs)
                   ? none
                   : m_profile.m_firstSlot[output.node] + output.port;
    }

    Endpoint sourceOf(Endpoint input) const
    {
        const std::span<const EdgeId> edges = input.port < 0 ? std::span<const EdgeId>() : m_model.edgesInto(input);
        return edges.empty() ? Endpoint() : m_model.edge(edges.front()).from;
    }

    void join(Endpoint alias, Endpoint original)
    {
        if (slotOf(alias) != none && slotOf(original) != none) {
            m_isAlias[slotOf(alias)] = true;
            m_shared.join(slotOf(alias), slotOf(original));
        }
    }

    // M4
    void joinAliases()
    {
        const Subgraphs subgraphs(m_model);
        std::vector<NodeId> callerOf(m_model.graphCount(), none);
        for (const NodeId node : m_profile.order) {
            const MemoryNeeds& own = needs(node);
            for (int port = 0; port < std::ssize(own.outputs); ++port) {
                if (own.outputs[port].aliasedInput != none) {
                    join({node, port}, sourceOf({node, own.outputs[port].aliasedInput}));
                }
            }
            if (const NodeId caller = callerOf[m_model.node(node).graph]; caller != none) {
                joinWithCaller(node, caller);
            }
            for (std::size_t index = 0; own.hasSubgraphs && index < m_model.op(node).subgraphs.size(); ++index) {
                if (const GraphId graph = subgraphs.named(m_model.op(node).subgraphs[index]); graph > rootGraph) {
                    callerOf[graph] = node;
                }
            }
        }
    }

    void joinWithCaller(NodeId node, NodeId caller)
    {
        const Operator& op = m_model.op(node);
        if (isGraphInput(op)) {
            join({node, 0}, sourceOf({caller, parentIndexIn(op.attributes)}));
        }
        for (int port = 0; needs(node).isResult && port < std::ssize(op.inputs); ++port) {
            // ONNX pairs the outputs by position, except those of its loops.
            const bool isByPosition = op.isAdded && !isOneOf(m_model.op(caller).type, {"Loop", "Scan"});
            const TensorDescPtr& desc = op.inputs[port].desc;
            join({caller, isByPosition ? port : desc ? parentIndexIn(desc->attributes) : none}, sourceOf({node, port}));
        }
    }

    void placeOutputs(NodeId node, int time)
    {
        std::vector<MemoryBlock>& blocks = m_profile.blocks;
        const MemoryNeeds& own = needs(node);
        for (int port = 0; port < std::ssize(own.outputs); ++port) {
            const int slot = slotOf({node, port});
            int& index = m_blockOfSet[m_shared.find(slot)];
            if (index == none) {
                index = static_cast<int>(blocks.size());
                blocks.push_back({.tensor = {node, port}, .first = time});
            }
            MemoryBlock& block = blocks[m_profile.m_blockOfSlot[slot] = index];
            // A caller's output takes no memory until a node of its subgraph writes it.
            if (!m_isAlias[slot] && m_isAlias[slotOf(block.tensor)]) {
                block.tensor = {node, port};
                block.first = time;
            }
            block.last = time;
            block.lastReader = node;
            block.bytes = std::max(block.bytes, blockBytesOf(node, port));
            claim(block, own.outputs[port].pool, own.outputs[port].hold, node);
        }
        if (own.workspaceBytes > 0) {
            blocks.push_back({{node, workspacePort}, own.workspaceBytes, {}, {}, none, node, time, time});
        }
    }

    /// A copy is as large as its source, whose shape the user may have bound.
    std::optional<std::int64_t> blockBytesOf(NodeId node, int port) const
    {
        if (const std::optional<std::int64_t> bytes = needs(node).outputs[port].bytes) {
            return blockSize(paddedSize(*bytes));
        }
        const int source = needs(node).isCopy ? m_profile.blockIndexOf(sourceOf({node, 0})) : none;
        return source == none ? std::nullopt : m_profile.blocks[source].bytes;
    }

    // M3, M6, M7
    void readInputs(NodeId node, int time)
    {
        const MemoryNeeds& own = needs(node);
        const bool holds = own.isResult && m_model.node(node).graph == rootGraph;
        for (const EdgeId id : m_model.node(node).in) {
            const Edge& edge = m_model.edge(id);
            if (const int index = m_profile.blockIndexOf(edge.from); index != none) {
                MemoryBlock& block = m_profile.blocks[index];
                block.lastReader = time > block.last ? node : block.lastReader;
                block.last = std::max(block.last, time);
                claim(block, std::ranges::binary_search(own.hostInputs, edge.to.port) ? Pool::Host : Pool::Device,
                      holds ? Hold::WholeRun : Hold::UntilLastRead, node);
            }
        }
    }

    void addUp()
    {
        const auto count = static_cast<int>(m_profile.order.size());
        m_profile.device.resize(count + 1);
        m_profile.host.resize(count + 1);
        for (MemoryBlock& block : m_profile.blocks) {
            block.first = block.hold == Hold::WholeRun ? 0 : block.first;
            block.last = block.hold == Hold::UntilLastRead ? block.last : count - 1;
            if (block.isFeatureMap() && block.bytes) {
                std::vector<std::int64_t>& live = block.pool == Pool::Host ? m_profile.host : m_profile.device;
                live[block.first] += *block.bytes;
                live[block.last + 1] -= *block.bytes;
            }
        }
        for (std::vector<std::int64_t>* live : {&m_profile.device, &m_profile.host}) {
            live->pop_back();
            std::partial_sum(live->begin(), live->end(), live->begin());
        }
        const auto height = [&](int time) {
            return std::pair(m_profile.device[time], needs(m_profile.order[time]).computes);
        };
        m_profile.workBefore.reserve(count);
        for (int time = 0, work = 0; time < count; ++time) {
            m_profile.workBefore.push_back(work);
            work += needs(m_profile.order[time]).computes ? 1 : 0;
            m_profile.peakTime = height(time) > height(m_profile.peakTime) ? time : m_profile.peakTime;
        }
    }

    MemoryProfile& m_profile;
    const Model& m_model;
    std::span<const MemoryNeeds> m_known;
    std::vector<MemoryNeeds> m_added;
    DisjointSets m_shared{0};
    std::vector<bool> m_isAlias;
    std::vector<int> m_blockOfSet;
};

MemoryProfile::MemoryProfile(const Model& model, std::vector<NodeId> nodes, const MemoryRules& rules)
    : order(std::move(nodes)), timeOf(model.nodeLimit(), none)
{
    for (int time = 0; time < std::ssize(order); ++time) {
        timeOf[order[time]] = time;
    }
    Builder(*this, model, rules).run();
}

int MemoryProfile::blockIndexOf(Endpoint output) const
{
    const bool exists = output.node >= 0 && output.node < std::ssize(timeOf) && output.port >= 0 &&
                        output.port < m_firstSlot[output.node + 1] - m_firstSlot[output.node];
    return exists ? m_blockOfSlot[m_firstSlot[output.node] + output.port] : none;
}

std::vector<int> MemoryProfile::liveAt(int time) const
{
    std::vector<int> live;
    for (int index = 0; index < std::ssize(blocks); ++index) {
        if (blocks[index].isFeatureMap() && blocks[index].isLiveAt(time)) {
            live.push_back(index);
        }
    }
    std::ranges::stable_sort(live, {}, [this](int index) {
        return std::pair(blocks[index].pool, -blocks[index].bytes.value_or(std::numeric_limits<std::int64_t>::max()));
    });
    return live;
}

int MemoryProfile::unknownCount() const
{
    return static_cast<int>(
        std::ranges::count_if(blocks, [](const MemoryBlock& block) { return block.isFeatureMap() && !block.bytes; }));
}

std::int64_t MemoryProfile::hostPeakBytes() const
{
    return host.empty() ? 0 : std::ranges::max(host);
}

} // namespace passlens
