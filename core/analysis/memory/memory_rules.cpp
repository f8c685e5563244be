#include "core/analysis/memory/memory_rules.h"

#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace passlens {
namespace {

/// 16 TiB. A larger size is a fault of the file, and sums of such sizes would overflow.
constexpr std::int64_t largestTensor = std::int64_t{1} << 44;

std::int64_t roundedUp(std::int64_t bytes, std::int64_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

// M4
int aliasedInput(const Operator& op, int output)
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
        return index ? static_cast<int>(std::clamp<std::int64_t>(*index, none, std::ssize(op.inputs))) : 0;
    }
    return none;
}

// M5
Pool poolOfOutputs(const Operator& op)
{
    if (op.type == "Const") {
        return Pool::Weights;
    }
    return isConstant(op) || isVariable(op) || isOneOf(op.type, {"MultiShape", "HorovodWait"}) ? Pool::Variables
                                                                                               : Pool::Device;
}

// M6
Hold holdOnOutputs(const Operator& op, bool isInRoot)
{
    if ((isInRoot && isGraphInput(op)) || op.attributes.isTrue("no_reuse_mem_flag") ||
        isOneOf(op.type, {"RefData", "QueueData", "GetNext", "DropOutGenMask"})) {
        return Hold::WholeRun;
    }
    return isOneOf(op.type, {"Enter", "RefEnter", "NextIteration", "RefNextIteration"}) ? Hold::ToTheEnd
                                                                                        : Hold::UntilLastRead;
}

} // namespace

std::int64_t paddedSize(std::int64_t bytes)
{
    return roundedUp(bytes, 32) + 32;
}

std::int64_t blockSize(std::int64_t paddedBytes)
{
    return roundedUp(paddedBytes, 512);
}

MemoryRules::MemoryRules(const Model& model, const Options& options)
    : m_bindings(model, options.text(dimensionsOption)), m_sharesNothing(options.text(noReuseOption) == "1"),
      m_needs(model.nodeLimit())
{
    forEachRun(m_needs.size(), 5000, [&](std::size_t begin, std::size_t end) {
        for (std::size_t node = begin; node < end; ++node) {
            m_needs[node] = needsOf(model, static_cast<NodeId>(node));
        }
    });
}

MemoryNeeds MemoryRules::needsOf(const Model& model, NodeId node) const
{
    const Operator& op = model.op(node);
    MemoryNeeds needs{.isCopy = copyKind(op) != CopyKind::None,
                      .isResult = op.type == "NetOutput",
                      .hasSubgraphs = !op.subgraphs.empty()};
    needs.computes = !needs.isCopy && !isStorage(op);

    // A file need not describe every output that is read, and some describe outputs of a NetOutput.
    int outputs = needs.isResult ? 0 : static_cast<int>(op.outputs.size());
    for (const EdgeId edge : model.node(node).out) {
        outputs = std::max(outputs, model.edge(edge).from.port + 1);
    }
    const Hold hold = m_sharesNothing ? Hold::WholeRun : holdOnOutputs(op, model.node(node).graph == rootGraph);
    for (int port = 0; port < outputs; ++port) {
        const std::optional<std::int64_t> bytes = m_bindings.bytesOf(op, port);
        needs.outputs.push_back({bytes > largestTensor ? std::nullopt : bytes, aliasedInput(op, port),
                                 writesHostMemory(op, port) ? Pool::Host : poolOfOutputs(op), hold});
    }
    for (int port = 0; port < std::ssize(op.inputs); ++port) {
        if (readsHostMemory(op, port)) {
            needs.hostInputs.push_back(port);
        }
    }
    for (const std::int64_t bytes : integersOf(op.fields.find("workspace_bytes"))) {
        needs.workspaceBytes += blockSize(std::clamp<std::int64_t>(bytes, 0, largestTensor));
    }
    return needs;
}

} // namespace passlens
