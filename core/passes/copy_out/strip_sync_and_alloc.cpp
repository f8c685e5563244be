#include "core/passes/copy_out/leaves.h"
#include "core/passes/passes.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {

void runStripSyncAndAlloc(Rewriter& rewriter, GraphId /*graph*/, const Options& /*options*/)
{
    const Model& model = rewriter.model();
    rewriter.beginItem(Tr::tr("Approximate the true input"));
    bool anyRemoved = false;
    for (const GraphId leaf : leavesOf(model)) {
        std::vector<NodeId> nodes = operationsOf(model, leaf);
        std::erase_if(nodes, [&](NodeId node) { return !isSyncOrAlloc(model.op(node)); });
        for (const NodeId node : nodes) {
            rewriter.removeNode(node);
        }
        if (!nodes.empty()) {
            anyRemoved = true;
            rewriter.step(
                "A1",
                Tr::tr("%1 loses %n operation(s) for allocation and synchronisation, which CopyOutResolve never sees.",
                       nullptr, static_cast<int>(nodes.size()))
                    .arg(printable(model.graph(leaf).header.name)),
                nodes);
        }
    }
    if (!anyRemoved) {
        rewriter.step("A1", Tr::tr("No leaf has operations for allocation or synchronisation."));
    }
}

} // namespace passlens
