#include "tests/support/random_run.h"

#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/random_graph.h"

#include <nlohmann/json.hpp>

namespace passlens::test {
namespace {

Model randomLeaf(std::mt19937& random, int size)
{
    nlohmann::json leaf{{"graphtype", 3}, {"outcasts", {1, 2, 3, 2}}};
    for (int index = 0; index < size + 8; ++index) {
        const int kind = index < 2 ? index : below(random, 5);
        leaf["operations"].push_back({{"opmagic", index},
                                      {"opcode", kind == 0   ? "COPY_OUT"
                                                 : kind == 1 ? "SYNC_SRC"
                                                             : "ADD"},
                                      {"ioperands", {10 + below(random, index + 1)}},
                                      {"ooperands", {kind == 0 ? 1 + below(random, 3) : 11 + index}}});
    }
    return Scratch().open(nlohmann::json{{"functions", {leaf}}}.dump().c_str())->model;
}

/// With stacks, and with a mask generator in a subgraph.
Model richGraph(std::mt19937& random, int size)
{
    GraphBuilder builder = randomGraph(random, size);
    const auto anyNode = [&] { return 'n' + std::to_string(below(random, size + 1)); };
    for (const std::string stack : {"s", "t"}) {
        builder.node(stack, "Stack", {anyNode()})
            .node(stack + "push", "StackPush", {stack, anyNode()})
            .node(stack + "pop", "StackPop", {stack});
    }
    builder.node("call", "PartitionedCall", {anyNode()}).calls({"body"}).graph("body");
    builder.node("in", "Data")
        .node("rate", "Const", {"^in"})
        .attribute("value", {Tensor{nullptr, Blob()}})
        .node("mask", "DropOutGenMask", {"in", "rate"});
    return builder.build();
}

} // namespace

std::pair<Model, Pipeline> randomRun(const std::string& pass, std::mt19937& random, int size)
{
    const bool isPyPto = passNamed(pass).actsOnPyPto;
    const Model model = isPyPto                     ? randomLeaf(random, size)
                        : pass == swapSpacePassName ? randomGraph(random, size).build()
                                                    : richGraph(random, size);
    Pipeline pipeline = pass == swapSpacePassName ? randomSwaps(random, model) : Pipeline{{pass}};
    const std::map<std::string, std::string> before{{"MultiBatchPass", clonePassName},
                                                    {partitionerPassName, "DataFlowPreparePass"},
                                                    {"RemoveLaunchFreeEdge", "LowerToExecuteGraph"}};
    if (before.contains(pass)) {
        pipeline.passes = {before.at(pass), pass};
    }
    if (pipeline.has(clonePassName)) {
        pipeline.overrides = {{"input_shape", "n0:-1,3,16,16"},
                              {"dynamic_batch_size", "1," + std::to_string(2 + below(random, 7))}};
    }
    pipeline.overrides[unknownNodesOption] = "spop;n" + std::to_string(below(random, size + 1));
    pipeline.overrides[coalescingOption] = std::to_string(1 + below(random, 6));
    return {model, pipeline};
}

} // namespace passlens::test
