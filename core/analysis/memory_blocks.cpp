#include "core/analysis/memory_blocks.h"

#include "core/graph/operator_types.h"

namespace passlens {
namespace {

// M4
std::optional<int> aliasedInput(const Operator& op, int output)
{
    if (isOneOf(op.type, {"While", "_While", "StatelessWhile"}) ||
        (output == 0 && isOneOf(op.type, {"Reshape", "Merge"}))) {
        return output;
    }
    const Port& port = op.output(output);
    if (op.attributes.isTrue("reference")) {
        const auto found = std::ranges::find(op.inputs, port.name.empty() ? "ref" : port.name, &Port::name);
        if (found != op.inputs.end()) {
            return static_cast<int>(found - op.inputs.begin());
        }
    }
    if (port.desc && port.desc->fields.isTrue("reuse_input")) {
        const auto* index = port.desc->fields.get<std::int64_t>("reuse_input_index");
        return index ? static_cast<int>(*index) : 0;
    }
    return std::nullopt;
}

// M5, M6
MemoryBlock::Hold holdOnOutputs(const Operator& op)
{
    if (isConstant(op) || isVariable(op) || isOneOf(op.type, {"MultiShape", "HorovodWait"})) {
        return MemoryBlock::Hold::Weight;
    }
    const bool neverShared = isGraphInput(op) || op.attributes.isTrue("no_reuse_mem_flag") ||
                             isOneOf(op.type, {"QueueData", "GetNext", "DropOutGenMask", "Enter", "RefEnter",
                                               "NextIteration", "RefNextIteration"});
    return neverShared ? MemoryBlock::Hold::WholeRun : MemoryBlock::Hold::No;
}

void holdBlock(MemoryBlock& block, MemoryBlock::Hold hold, NodeId holder)
{
    if (block.hold == MemoryBlock::Hold::No && hold != MemoryBlock::Hold::No) {
        block.hold = hold;
        block.holder = holder;
    }
}

} // namespace

MemoryBlocks::MemoryBlocks(const Model& model, std::span<const NodeId> order)
{
    for (const NodeId id : order) {
        const Node& node = model.node(id);
        if (node.graph != rootGraph) {
            continue;
        }
        for (const EdgeId edge : node.in) {
            // Control edges have no block, and that of a loop edge comes later.
            if (const auto found = m_blockOfOutput.find(keyOf(model.edge(edge).from)); found != m_blockOfOutput.end()) {
                MemoryBlock& block = m_blocks[found->second];
                block.lastReader = id;
                holdBlock(block, node.op->type == "NetOutput" ? MemoryBlock::Hold::WholeRun : MemoryBlock::Hold::No,
                          id);
            }
        }
        for (const EdgeId edge : node.out) {
            if (!model.edge(edge).isControl() && !m_blockOfOutput.contains(keyOf(model.edge(edge).from))) {
                place(model, model.edge(edge).from);
            }
        }
    }
}

std::uint64_t MemoryBlocks::keyOf(Endpoint output)
{
    return static_cast<std::uint64_t>(output.node) << 32U | static_cast<std::uint32_t>(output.port);
}

void MemoryBlocks::place(const Model& model, Endpoint output)
{
    const Operator& op = model.op(output.node);
    auto shared = m_blockOfOutput.end();
    if (const std::optional<int> input = aliasedInput(op, output.port)) {
        if (const std::span<const EdgeId> edges = model.edgesInto({output.node, *input}); !edges.empty()) {
            shared = m_blockOfOutput.find(keyOf(model.edge(edges.front()).from));
        }
    }
    const int block = shared == m_blockOfOutput.end() ? static_cast<int>(m_blocks.size()) : shared->second;
    if (block == std::ssize(m_blocks)) {
        m_blocks.push_back({.lastReader = output.node});
    }
    holdBlock(m_blocks[block], holdOnOutputs(op), output.node);
    m_blockOfOutput.emplace(keyOf(output), block);
}

} // namespace passlens
