#include "core/passes/copy_out/leaves.h"

#include "core/graph/operator_types.h"
#include "core/graph/pypto_terms.h"

namespace passlens {

std::vector<GraphId> leavesOf(const Model& model)
{
    std::vector<GraphId> leaves = model.graphs();
    std::erase_if(leaves, [&](GraphId graph) { return !pypto::isLeaf(model.graph(graph)); });
    return leaves;
}

std::vector<NodeId> operationsOf(const Model& model, GraphId leaf)
{
    std::vector<NodeId> nodes = model.directNodes(leaf);
    std::erase_if(nodes, [&](NodeId node) { return model.op(node).isAdded; });
    return nodes;
}

bool isSyncOrAlloc(const Operator& op)
{
    return op.type.find("ALLOC") != std::string::npos ||
           isOneOf(op.type, {"SYNC_SRC", "SYNC_DST", "CV_SYNC_SRC", "CV_SYNC_DST", "PHASE1", "PHASE2", "BAR.V", "BAR.M",
                             "BAR.ALL", "FFTS_CROSS_CORE_SYNC", "WAIT_FLAG_DEV"});
}

} // namespace passlens
