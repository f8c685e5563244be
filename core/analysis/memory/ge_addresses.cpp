#include "core/analysis/memory/address_map.h"
#include "core/analysis/memory/memory_profile.h"
#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/graph/subgraphs.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <algorithm>

namespace passlens {
namespace {

/// Host tensors start here (M7).
constexpr std::int64_t firstHostOffset = std::int64_t{64} << 30;

std::vector<std::int64_t> offsetsOf(const Operator& op)
{
    return integersOf(op.fields.find("output_i"));
}

bool isDynamic(const Model& model, GraphId graph)
{
    return model.graph(graph).header.attributes.isTrue("_graph_unknown_flag");
}

class Mapper {
public:
    explicit Mapper(const Model& model)
        : m_model(model), m_rules(model, Options(model, {})), m_profile(model, allNodes(model), m_rules)
    {
        // An operator that updates a variable in place writes into the variables' space, which lies far above.
        for (const MemoryBlock& block : m_profile.blocks) {
            const std::vector<std::int64_t> offsets = offsetsOf(model.op(block.tensor.node));
            if (block.pool == Pool::Variables && !offsets.empty() && offsets.front() >= (1 << 30)) {
                m_endOfActivations = std::min(m_endOfActivations, offsets.front());
            }
        }
    }

    AddressSpace spaceOf(GraphId graph, const std::vector<NodeId>& nodes) const
    {
        AddressSpace space{printable(m_model.graph(graph).header.name), {}, m_profile.workBefore.back() + 1};
        for (const NodeId node : nodes) {
            addOutputs(node, space);
            addWorkspaces(node, space);
        }
        std::erase_if(space.placements, [this](const Placement& one) {
            return one.offset < 0 || one.offset >= m_endOfActivations || one.bytes <= 0 || one.bytes > firstHostOffset;
        });
        for (const Placement& placement : space.placements) {
            space.totalBytes = std::max(space.totalBytes, placement.offset + placement.bytes);
        }
        return space;
    }

private:
    void addOutputs(NodeId node, AddressSpace& space) const
    {
        const Operator& op = m_model.op(node);
        const std::vector<std::int64_t> offsets = offsetsOf(op);
        const std::vector<MemoryNeeds::Output>& outputs = m_rules.known()[node].outputs;
        for (int port = 0; port < std::min(std::ssize(offsets), std::ssize(outputs)); ++port) {
            const MemoryBlock& block = m_profile.blockOf({node, port});
            const auto* stated =
                op.output(port).desc ? op.output(port).desc->fields.get<std::int64_t>("size") : nullptr;
            const std::int64_t bytes = stated && *stated > 0 ? *stated
                                       : outputs[port].bytes ? paddedSize(*outputs[port].bytes)
                                                             : 0;
            if (block.pool == Pool::Device && block.tensor == Endpoint{node, port}) {
                space.placements.push_back({node, nameOf(m_model, block.tensor), offsets[port], bytes,
                                            m_profile.workBefore[block.first], m_profile.workBefore[block.last]});
            }
        }
    }

    void addWorkspaces(NodeId node, AddressSpace& space) const
    {
        const std::vector<std::int64_t> offsets = integersOf(m_model.op(node).fields.find("workspace"));
        const std::vector<std::int64_t> sizes = integersOf(m_model.op(node).fields.find("workspace_bytes"));
        for (std::size_t index = 0; index < std::min(offsets.size(), sizes.size()); ++index) {
            const int time = m_profile.workBefore[m_profile.timeOf[node]];
            space.placements.push_back({node, Tr::tr("workspace of %1").arg(nameOf(m_model, node)), offsets[index],
                                        sizes[index], time, time, true});
        }
    }

    const Model& m_model;
    MemoryRules m_rules;
    MemoryProfile m_profile;
    std::int64_t m_endOfActivations = firstHostOffset;
};

} // namespace

std::vector<AddressSpace> addressSpacesOfGe(const Model& model)
{
    // Offsets are 0 before they are assigned. Afterwards, of any two blocks one lies higher.
    const auto hasOffsets = [&](NodeId node) {
        return std::ranges::any_of(offsetsOf(model.op(node)),
                                   [](std::int64_t offset) { return offset >= blockSize(1); });
    };
    if (std::ranges::none_of(allNodes(model), hasOffsets)) {
        return {};
    }
    const Mapper mapper(model);
    const Subgraphs subgraphs(model);
    std::vector<AddressSpace> spaces;
    std::vector<bool> isMapped(model.graphCount());
    for (const GraphId graph : subgraphs.graphsUnder(rootGraph)) {
        if (isMapped[graph] || isDynamic(model, graph)) {
            continue;
        }
        std::ranges::for_each(subgraphs.graphsUnder(graph), [&](GraphId inner) { isMapped[inner] = true; });
        AddressSpace space = mapper.spaceOf(graph, subgraphs.nodesUnder(graph));
        const auto* stated = model.header.attributes.get<std::int64_t>("memory_size");
        space.totalBytes = graph == rootGraph && stated && *stated > 0 ? *stated : space.totalBytes;
        if (std::ranges::any_of(space.placements, [](const Placement& one) { return one.offset >= blockSize(1); })) {
            spaces.push_back(std::move(space));
        }
    }
    return spaces;
}

} // namespace passlens
