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

bool isCopyOut(const Operator& op)
{
    return isOneOf(
        op.type,
        {"COPY_OUT",           "UB_COPY_OUT",          "L0C_COPY_OUT",      "L1_COPY_OUT",   "L0C_COPY_OUT_CONV",
         "RESHAPE_COPY_OUT",   "L0C_RESHAPE_COPY_OUT", "TRANSPOSE_MOVEOUT", "INDEX_OUTCAST", "INDEX_PUT",
         "INDEX_ADD",          "NCHW2NC1HWC0",         "NCHW2Fractal_Z",    "NC1HWC02NCHW",  "NCDHW2NDC1HWC0",
         "NCDHW2FRACTAL_Z_3D", "NDC1HWC02NCDHW",       "SHMEM_PUT",         "SHMEM_SIGNAL",  "SHMEM_GET",
         "SHMEM_STORE"});
}

bool isSyncOrAlloc(const Operator& op)
{
    return op.type.contains("ALLOC") ||
           isOneOf(op.type, {"SYNC_SRC", "SYNC_DST", "CV_SYNC_SRC", "CV_SYNC_DST", "PHASE1", "PHASE2", "BAR.V", "BAR.M",
                             "BAR.ALL", "FFTS_CROSS_CORE_SYNC", "WAIT_FLAG_DEV"});
}

} // namespace passlens
