#include "core/passes/ge_primitives.h"

#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

std::vector<EdgeId> copyOf(std::span<const EdgeId> edges)
{
    return {edges.begin(), edges.end()};
}

} // namespace

bool isPlainConstant(const Operator& op)
{
    return isOneOf(op.type, {"Const", "Constant"});
}

void replaceEdgeSource(Rewriter& rewriter, EdgeId edge, Endpoint source)
{
    rewriter.removeEdge(edge);
    rewriter.addEdge(source, rewriter.model().edge(edge).to);
}

std::vector<NodeId> moveControlOutputs(Rewriter& rewriter, NodeId producer, NodeId inserted)
{
    const Model& model = rewriter.model();
    std::vector<NodeId> targets;
    if (!isOneOf(model.op(producer).realType(), {"Switch", "RefSwitch", "SwitchN"})) {
        for (const EdgeId edge : copyOf(model.edgesFrom({producer, controlPort}))) {
            targets.push_back(model.edge(edge).to.node);
            replaceEdgeSource(rewriter, edge, {inserted, controlPort});
        }
    }
    return targets;
}

std::vector<NodeId> moveControlInputs(Rewriter& rewriter, NodeId consumer, NodeId inserted)
{
    const Model& model = rewriter.model();
    std::vector<NodeId> sources;
    for (const EdgeId edge : copyOf(model.edgesInto({consumer, controlPort}))) {
        const NodeId source = model.edge(edge).from.node;
        if (!isOneOf(model.op(source).realType(), {"AtomicAddrClean", "MemSet"})) {
            sources.push_back(source);
            rewriter.removeEdge(edge);
            rewriter.addControlEdge(source, inserted);
        }
    }
    return sources;
}

void sortOrRefuse(Rewriter& rewriter, SortSettings settings, const std::string& rule)
{
    SortResult sorted = sortLikeGe(rewriter.model(), settings);
    if (!sorted.cycle.empty()) {
        rewriter.refuse(rule,
                        Tr::tr("The graph cannot be sorted, so the pass fails. It has a cycle: %1.")
                            .arg(describeCycle(rewriter.model(), sorted.cycle)),
                        sorted.cycle);
    }
    rewriter.reorder(std::move(sorted.order));
}

void inheritAttributes(Rewriter& rewriter, NodeId from, NodeId to)
{
    for (const char* key : {"_user_stream_label", "_op_aicore_num", "_op_vectorcore_num", "_super_kernel_scope",
                            "_super_kernel_options"}) {
        if (const auto* text = rewriter.model().op(from).attributes.get<std::string>(key)) {
            rewriter.setAttribute(to, key, {*text});
        }
    }
}

} // namespace passlens
