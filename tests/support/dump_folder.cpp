#include "tests/support/dump_folder.h"

#include "core/passes/registry.h"
#include "tests/support/graph_builder.h"
#include "tests/support/runs.h"

namespace passlens::test {

void writeCompile(const Scratch& scratch)
{
    const auto name = [](int index, const char* stage) {
        return QString::asprintf("ge_proto_%08d_graph_0_%s.txt", index, stage);
    };
    const Model first = skipChain().node("Extra", "Identity", {"Node0"}).build();
    scratch.save(first, name(0, "PreRunBegin"));
    scratch.save(first, name(1, "Idle"));

    GraphBuilder builder;
    builder.node("Data", "Data").node("Node0", "ReLU", {"Data"}).node("Fused", "ReLU", {"Node0"});
    builder.attribute("_datadump_original_op_names",
                      listOf(ListKind::Text, std::vector<std::string>{"Node1", "Node2"}, std::identity()));
    builder.node("Sum", "Add", {"Fused", "Node0"});
    scratch.save(GraphBuilder(builder).node("NetOutput", "NetOutput", {"Sum"}).build(), name(2, "Fusion"));
    scratch.write(name(3, "Broken"), "graph { op {");
    const Model marked =
        builder.attribute("engine", {std::string("AIcore")}).node("NetOutput", "NetOutput", {"Sum"}).build();
    scratch.save(marked, name(4, "Engines"));
    scratch.save(marked, name(5, "BeforeSwapSpace"));

    scratch.save(modelAfter(marked, {{swapSpacePassName}, {{"ge.swapSpaceNodes", "Sum:1"}}}),
                 name(6, "AfterSwapSpace"));
    scratch.write("notes.txt", "unrelated");
}

} // namespace passlens::test
