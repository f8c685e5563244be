#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/queries.h"
#include "core/graph/sorting.h"
#include "core/passes/passes.h"
#include "core/support/tr.h"

#include <ranges>
#include <set>

namespace passlens {
namespace {

/// Every operator is taken to be a two-stage kernel, and one with subgraphs a single kernel.
class Lowering {
public:
    explicit Lowering(Rewriter& rewriter)
        : m_rewriter(rewriter), m_source(rewriter.model()), m_lowered(m_source.nodeLimit())
    {
    }

    void run()
    {
        const std::vector<NodeId> order = producersFirst(m_source, rootGraph);
        std::ranges::for_each(std::views::reverse(order), [this](NodeId node) { m_rewriter.removeNode(node); });
        for (const GraphId graph : m_source.graphs()) {
            if (graph != rootGraph) {
                m_rewriter.removeGraph(graph);
            }
        }
        m_allocator = add("InnerData", "allocator", 1, {});
        m_stream = add("InnerData", "stream", 1, {});
        m_rewriter.step("E0",
                        Tr::tr("The compute graph gives way to the steps that the host runs. This is a simplified "
                               "model of GE's lowering."),
                        {m_allocator, m_stream});
        m_rewriter.beginRebuilding();

        for (const NodeId node : order) {
            m_current = node;
            m_rewriter.beginItem(nameOf(m_source, node));
            isStorage(m_source.op(node))            ? lowerStorage()
            : m_source.op(node).type == "NetOutput" ? lowerOutput()
                                                    : lowerKernel();
        }
    }

private:
    struct Buffer {
        Endpoint shape;
        Endpoint tensor;
        NodeId allocation = none;
        NodeId free = none;
    };

    struct Lowered {
        std::vector<Buffer> outputs;
        /// What a control edge of the compute graph starts from.
        NodeId main = none;
    };

    NodeId add(const std::string& type, const std::string& subject, std::size_t outputs,
               const std::vector<Endpoint>& inputs)
    {
        Operator op{.name = type + '_' + subject + '_' + std::to_string(m_serial++),
                    .type = type,
                    .inputs = std::vector<Port>(inputs.size()),
                    .outputs = std::vector<Port>(outputs)};
        if (m_current != none) {
            op.group = subject;
            op.attributes.set("ComputeNodeIndex", {std::int64_t{m_current}});
        }
        const NodeId node = m_rewriter.appendNode(rootGraph, std::move(op));
        for (int port = 0; port < std::ssize(inputs); ++port) {
            m_rewriter.addEdge(inputs[port], {node, port});
        }
        return node;
    }

    Endpoint addStep(const std::string& type, std::size_t outputs, const std::vector<Endpoint>& inputs)
    {
        return {add(type, m_source.op(m_current).name, outputs, inputs), 0};
    }

    /// An edge that closes a loop has no lowered producer yet, and is left out.
    std::vector<Buffer> inputBuffers() const
    {
        std::vector<Buffer> buffers;
        for (const EdgeId id : m_source.node(m_current).in) {
            const Endpoint from = m_source.edge(id).from;
            if (const std::vector<Buffer>& outputs = m_lowered[from.node].outputs;
                from.port != controlPort && from.port < std::ssize(outputs)) {
                buffers.push_back(outputs[from.port]);
            }
        }
        return buffers;
    }

    static std::vector<Endpoint> each(const std::vector<Buffer>& buffers, Endpoint Buffer::* part,
                                      std::vector<Endpoint> before = {})
    {
        std::ranges::transform(buffers, std::back_inserter(before), part);
        return before;
    }

    void becomeMain(NodeId node)
    {
        for (const EdgeId id : m_source.edgesInto({m_current, controlPort})) {
            if (const NodeId before = m_lowered[m_source.edge(id).from.node].main; before != none) {
                m_rewriter.addControlEdge(before, node);
            }
        }
        m_lowered[m_current].main = node;
    }

    void lowerStorage()
    {
        const NodeId node = addStep(isGraphInput(m_source.op(m_current)) ? "Data" : "Const", 2, {}).node;
        becomeMain(node);
        m_lowered[m_current].outputs = {{{node, 0}, {node, 1}}};
        m_rewriter.step(
            "E0",
            Tr::tr("%1 only hands over a shape and a tensor. It needs no allocation.").arg(nameOf(m_source, m_current)),
            {node});
    }

    void lowerOutput()
    {
        const NodeId node = addStep("NetOutput", 0, each(inputBuffers(), &Buffer::tensor)).node;
        becomeMain(node);
        m_rewriter.step("E1", Tr::tr("The graph's output reads its tensors, and no free waits for it."), {node});
    }

    void lowerKernel()
    {
        const std::vector<Buffer> inputs = inputBuffers();
        std::vector<Buffer> outputs(m_source.op(m_current).outputs.size());
        const NodeId shapes = addStep("InferShape", outputs.size(), each(inputs, &Buffer::shape)).node;
        for (int port = 0; port < std::ssize(outputs); ++port) {
            const Endpoint shape{shapes, port};
            const Endpoint allocation =
                addStep("AllocMemHbm", 1, {{m_allocator, 0}, addStep("CalcTensorSizeFromStorage", 1, {shape})});
            outputs[port] = {shape, addStep("BuildRefTensor", 1, {shape, allocation}), allocation.node};
        }
        std::vector<Endpoint> arguments = each(outputs, &Buffer::tensor, each(inputs, &Buffer::tensor));
        arguments.push_back({m_stream, 0});
        const NodeId prepare = addStep("ExecuteOpPrepare", 2, arguments).node;
        const Endpoint workspace = addStep("AllocBatchHbm", 1, {{m_allocator, 0}, {prepare, 1}});
        arguments.insert(arguments.end() - 1, {{prepare, 0}, workspace, {prepare, 1}});
        const NodeId launch = addStep("ExecuteOpLaunch", 0, arguments).node;
        becomeMain(launch);
        m_rewriter.step(
            "E0",
            Tr::tr(
                "For %1, the host infers the shapes, allocates the outputs and a workspace, and launches the kernel.")
                .arg(nameOf(m_source, m_current)),
            {launch});

        std::vector<NodeId> frees;
        for (Buffer& output : outputs) {
            frees.push_back(output.free = addStep("FreeMemory", 0, {{output.allocation, 0}}).node);
            m_rewriter.addControlEdge(output.tensor.node, output.free);
        }
        frees.push_back(addStep("FreeBatchHbm", 0, {workspace}).node);
        m_rewriter.step(
            "E1", Tr::tr("Each allocation gets one free, which waits for whatever else reads the allocation."), frees);

        std::set<NodeId> seen{none};
        for (const Buffer& input : inputs) {
            if (seen.insert(input.free).second) {
                frees.push_back(input.free);
                std::ranges::for_each(
                    outputs, [&](const Buffer& output) { m_rewriter.addControlEdge(output.tensor.node, input.free); });
            }
        }
        std::ranges::for_each(frees, [&](NodeId free) { m_rewriter.addControlEdge(launch, free); });
        m_rewriter.step("E2", Tr::tr("The frees of the buffers that the kernel reads or writes wait for its launch."),
                        {launch});
        m_lowered[m_current].outputs = std::move(outputs);
    }

    Rewriter& m_rewriter;
    const Model m_source;
    /// By node of the source.
    std::vector<Lowered> m_lowered;
    NodeId m_current = none;
    NodeId m_allocator = none;
    NodeId m_stream = none;
    int m_serial = 0;
};

} // namespace

void runLowerToExecuteGraph(Rewriter& rewriter, GraphId /*graph*/, const Options& /*options*/)
{
    rewriter.beginItem(Tr::tr("Start the execute graph"));
    isExecuteGraph(rewriter.model())
        ? rewriter.step("E0", Tr::tr("This is an execute graph already, so there is nothing to lower."))
        : Lowering(rewriter).run();
}

} // namespace passlens
