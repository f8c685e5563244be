#include "core/analysis/shapes/tensor_fact.h"
#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/subgraphs.h"
#include "core/passes/batch/gears.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/passes.h"
#include "core/support/text.h"
#include "core/support/tr.h"

#include <QtEndian>

#include <ranges>

namespace passlens {
namespace {

Port int32Port(const char* name, std::int64_t count)
{
    return {name,
            std::make_shared<const TensorDesc>(TensorDesc{"DT_INT32", count == 0 ? Shape() : Shape{count}, "ND"})};
}

class MultiBatchClonePass {
public:
    MultiBatchClonePass(Rewriter& rewriter, Gears gears)
        : m_rewriter(rewriter), m_original(rewriter.model()), m_subgraphs(m_original), m_gears(std::move(gears))
    {
    }

    void run()
    {
        checkLimits();
        m_rewriter.beginItem(Tr::tr("Rebuild the root"));
        const Operators largest = operatorsIn(m_gears.largest());
        stripRoot(largest);
        addCase(largest, addGearSelection());
        describeCase();
        describeRootInputs();
        for (std::size_t gear = 0; gear < m_gears.values.size(); ++gear) {
            m_rewriter.beginItem(Tr::tr("Gear %1: %2").arg(gear).arg(describeGear(gear)));
            addBranch(gear, gear == m_gears.largest() ? largest : operatorsIn(gear));
        }
    }

private:
    /// By node of the original.
    using Operators = std::vector<OperatorPtr>;

    // C2
    void checkLimits()
    {
        try {
            checkGears(m_gears);
        } catch (const OptionError& error) {
            m_rewriter.refuse("C2", error);
        }
        std::vector<NodeId> sinks;
        m_caseInputs = graphInputs(m_original);
        m_dataCount = std::ssize(m_caseInputs);
        for (const NodeId node : m_original.directNodes(rootGraph)) {
            if (isPlainConstant(m_original.op(node)) || m_original.op(node).type == "NetOutput") {
                (isPlainConstant(m_original.op(node)) ? m_caseInputs : sinks).push_back(node);
            }
        }
        if (sinks.size() != 1) {
            m_rewriter.refuse(
                "C2", Tr::tr("The pass needs exactly one NetOutput, and the graph has %1.").arg(sinks.size()), sinks);
        }
        m_sink = sinks.front();
        for (const EdgeId edge : m_original.node(m_sink).in) {
            if (const Edge& result = m_original.edge(edge);
                !result.isControl() && !isGraphInput(m_original.op(result.from.node))) {
                m_caseOutputOf.emplace(result.to.port, static_cast<int>(m_caseOutputOf.size()));
            }
        }
        for (std::size_t gear = 0; gear < m_gears.values.size(); ++gear) {
            m_rewriter.note(Tr::tr("Gears"), QString::fromStdString(branchName(gear)), describeGear(gear));
        }
        m_rewriter.step("C2", Tr::tr("There are %1 different gears and one NetOutput, so the graph can be cloned.")
                                  .arg(m_gears.values.size()));
    }

    Operators operatorsIn(std::size_t gear) const
    {
        Operators operators;
        for (NodeId node = 0; node < m_original.nodeLimit(); ++node) {
            operators.push_back(m_original.node(node).op);
        }
        for (auto& [node, op] : inferShapes(m_original, rootGraph, m_gears.shapesIn(gear), m_rewriter.control())) {
            operators[node] = std::move(op);
        }
        return operators;
    }

    // C3, and the shapes of C5
    void stripRoot(const Operators& largest)
    {
        const Model& model = m_rewriter.model();
        int removed = 0;
        std::vector<NodeId> nodes = m_original.directNodes(rootGraph);
        std::ranges::reverse(nodes); // edges come off the ends of their lists most cheaply
        for (const NodeId node : nodes) {
            const Operator& op = m_original.op(node);
            if (!isGraphInput(op) && !isPlainConstant(op) && node != m_sink) {
                m_rewriter.removeNode(node);
                ++removed;
                continue;
            }
            for (const EdgeId edge : EdgeList(model.node(node).in)) {
                if (node != m_sink || model.edge(edge).isControl() ||
                    m_caseOutputOf.contains(model.edge(edge).to.port)) {
                    m_rewriter.removeEdge(edge);
                }
            }
            m_rewriter.setOperator(node, OperatorSet::Part::Tensors, *largest[node]);
        }
        for (const GraphId graph : m_subgraphs.graphsUnder(rootGraph)) {
            if (graph != rootGraph) {
                m_rewriter.removeGraph(graph);
            }
        }
        m_rewriter.setGraphAttribute(rootGraph, "_enable_dynamic_batch", Value{true});
        m_rewriter.step("C3",
                        Tr::tr("The root keeps only its inputs, its constants and its output. Its %n other node(s) "
                               "will return in each branch.",
                               nullptr, removed),
                        {m_sink});
        m_rewriter.beginRebuilding();
    }

    // C3
    NodeId addGearSelection()
    {
        const std::int64_t length = std::ssize(m_gears.values.front());
        Operator data{.name = "ascend_mbatch_shape_data", .type = "Data", .outputs = {int32Port("y", length)}};
        data.attributes.set("index", {m_dataCount});
        data.attributes.set("_is_multi_batch_shape_data", {true});

        std::string bytes;
        for (const auto& gear : m_gears.values) {
            for (const std::int64_t value : gear) {
                bytes.resize(bytes.size() + 4);
                qToLittleEndian(static_cast<qint32>(value), &bytes[bytes.size() - 4]);
            }
        }
        Operator table{.name = "ascend_mbatch_shape_const",
                       .type = "Const",
                       .outputs = {int32Port("y", length * std::ssize(m_gears.values))}};
        table.attributes.set("value", {Tensor{table.outputs[0].desc, Blob(bytes)}});
        Operator lookUp{.name = "ascend_mbatch_shape_mapindex",
                        .type = "MapIndex",
                        .inputs = {{"x", data.outputs[0].desc}, {"data_seq", table.outputs[0].desc}},
                        .outputs = {int32Port("y", 0)}};

        const NodeId actual = m_rewriter.appendNode(rootGraph, std::move(data));
        const NodeId known = m_rewriter.appendNode(rootGraph, std::move(table));
        const NodeId index = m_rewriter.appendNode(rootGraph, std::move(lookUp));
        for (const NodeId input : varyingInputs()) {
            m_rewriter.addControlEdge(input, actual);
        }
        m_rewriter.addEdge({actual, 0}, {index, 0});
        m_rewriter.addEdge({known, 0}, {index, 1});
        m_rewriter.step(
            "C3", Tr::tr("A new input will carry the sizes of each run, and MapIndex looks them up among the gears."),
            {index, actual, known});
        return index;
    }

    // C3
    void addCase(const Operators& largest, NodeId gearNumber)
    {
        Operator op{.name = "ascend_mbatch_shape_case", .type = "Case", .inputs = {int32Port("branch_index", 0)}};
        for (const NodeId input : m_caseInputs) {
            op.inputs.push_back({{}, largest[input]->output(0).desc});
        }
        for (const auto& [port, output] : m_caseOutputOf) {
            op.outputs.push_back({{}, largest[m_sink]->input(port).desc});
        }
        for (std::size_t gear = 0; gear < m_gears.values.size(); ++gear) {
            op.subgraphs.push_back(branchName(gear));
        }
        m_case = m_rewriter.appendNode(rootGraph, std::move(op));
        m_rewriter.addEdge({gearNumber, 0}, {m_case, 0});
        for (int index = 0; index < std::ssize(m_caseInputs); ++index) {
            m_rewriter.addEdge({m_caseInputs[index], 0}, {m_case, index + 1});
        }
        for (const auto& [port, output] : m_caseOutputOf) {
            m_rewriter.addEdge({m_case, output}, {m_sink, port});
        }
        m_rewriter.addControlEdge(m_case, m_sink);
        m_rewriter.step(
            "C3", Tr::tr("A Case takes the gear's number, the inputs and the constants, and will run one branch."),
            {m_case});
    }

    // C4
    void describeCase()
    {
        m_rewriter.setAttribute(m_case, "_batch_num", {std::int64_t{std::ssize(m_gears.values)}});
        for (std::size_t gear = 0; gear < m_gears.values.size(); ++gear) {
            m_rewriter.setAttribute(m_case, "_pred_value_" + std::to_string(gear), integerList(m_gears.values[gear]));
        }
        m_rewriter.setAttribute(m_case, "mbatch-inserted-node", {true});
        m_rewriter.setAttribute(m_case, "mbatch_dynamic_type", {static_cast<std::int64_t>(m_gears.kind)});
        m_rewriter.setAttribute(
            m_case, "user_designate_shape_order",
            listOf(ListKind::Text, m_gears.inputs, [&](const auto& input) { return m_original.op(input.first).name; }));
        m_rewriter.step("C4", Tr::tr("The Case records the gears, and _batch_num marks it as one made for batching."),
                        {m_case});
    }

    // C5
    void describeRootInputs()
    {
        for (const auto& [node, shape] : m_gears.inputs) {
            if (std::ranges::contains(shape, unknownDimension)) {
                m_rewriter.setAttribute(node, "_mbatch_origin_input_dims", integerList(shape));
            }
        }
        m_rewriter.step(
            "C5",
            Tr::tr("In the root, %1 has the shape of the largest gear, %2, and notes which dimensions vary.")
                .arg(namesOf(m_original, varyingInputs()), describeGear(m_gears.largest())),
            varyingInputs());
    }

    // C6, C7
    void addBranch(std::size_t gear, const Operators& operators)
    {
        const std::string suffix = "_ascend_mbatch_batch_" + std::to_string(gear);
        std::vector<NodeId> copyOf(m_original.nodeLimit(), none);
        std::vector<NodeId> unknown;
        for (const GraphId graph : m_subgraphs.graphsUnder(rootGraph)) {
            Header header = m_original.graph(graph).header;
            header.name = graph == rootGraph ? branchName(gear) : header.name + suffix;
            const GraphId copy = m_rewriter.addGraph(graph == rootGraph ? Header{header.name} : header);
            const std::vector<NodeId> nodes = m_original.directNodes(graph);
            for (const NodeId node : nodes) {
                copyOf[node] = m_rewriter.appendNode(copy, copyForBranch(node, *operators[node], suffix));
                if (std::ranges::any_of(m_original.node(node).out, [&](EdgeId id) {
                        const Edge& edge = m_original.edge(id);
                        const Shape* shape = TensorFact{operators[node]->output(edge.from.port).desc}.shape();
                        return !edge.isControl() && (!shape || elementCount(*shape) < 0);
                    })) {
                    unknown.push_back(copyOf[node]);
                }
            }
            copyEdges(nodes, copyOf);
        }
        std::vector<NodeId> constants;
        for (std::int64_t index = 0; index < std::ssize(m_caseInputs); ++index) {
            m_rewriter.setAttribute(copyOf[m_caseInputs[index]], parentIndexAttribute, {index + 1});
            constants.insert(constants.end(), index < m_dataCount ? 0 : 1, copyOf[m_caseInputs[index]]);
        }

        const QString name = QString::fromStdString(branchName(gear));
        const QString text =
            Tr::tr("%1 is a copy of the graph, with its shapes worked out for %2.").arg(name, describeGear(gear));
        if (!unknown.empty()) {
            m_rewriter.report("C6", Finding::Severity::Note,
                              Tr::tr("In %1, PassLens cannot work out the output shape of %2. It may have no rule for "
                                     "the operator, or a Reshape may be fixed to another size.")
                                  .arg(name, namesOf(m_rewriter.model(), unknown)),
                              unknown);
        }
        m_rewriter.step("C6", text, {copyOf[varyingInputs().front()]});
        turnIntoInputs(constants);
    }

    Operator copyForBranch(NodeId node, Operator op, const std::string& suffix) const
    {
        op.name += suffix;
        for (std::string& subgraph : op.subgraphs) {
            subgraph += subgraph.empty() ? "" : suffix;
        }
        if (node == m_sink) {
            const Operator whole = op;
            op.inputs.clear();
            op.unlistedInputs = 0;
            for (const auto& [port, output] : m_caseOutputOf) {
                TensorDesc desc = whole.input(port).desc ? *whole.input(port).desc : TensorDesc();
                desc.attributes.set(parentIndexAttribute, {std::int64_t{output}});
                op.inputs.push_back({{}, std::make_shared<const TensorDesc>(std::move(desc))});
            }
        }
        return op;
    }

    void copyEdges(const std::vector<NodeId>& nodes, const std::vector<NodeId>& copyOf)
    {
        // GE copies a graph edge by edge from each producer, which keeps the order of its consumers.
        for (const NodeId node : nodes) {
            for (const EdgeId id : m_original.node(node).out) {
                const Edge& edge = m_original.edge(id);
                const bool isResult = edge.to.node == m_sink && !edge.isControl();
                if (!isResult || m_caseOutputOf.contains(edge.to.port)) {
                    m_rewriter.addEdge(
                        {copyOf[node], edge.from.port},
                        {copyOf[edge.to.node], isResult ? m_caseOutputOf.at(edge.to.port) : edge.to.port});
                }
            }
        }
    }

    // C7
    void turnIntoInputs(const std::vector<NodeId>& constants)
    {
        for (const NodeId node : constants) {
            Operator op = m_rewriter.model().op(node);
            op.type = "Data";
            op.attributes.remove("value");
            m_rewriter.setOperator(node, OperatorSet::Part::NameAndType, std::move(op));
        }
        if (!constants.empty()) {
            m_rewriter.step(
                "C7",
                Tr::tr(
                    "The branch gets its %n constant(s) from the Case, as Data nodes, so that the weights exist once.",
                    nullptr, static_cast<int>(constants.size())),
                {constants.front()});
        }
    }

    std::vector<NodeId> varyingInputs() const
    {
        std::vector<NodeId> nodes;
        for (const auto& [node, shape] : m_gears.inputs) {
            nodes.insert(nodes.end(), std::ranges::contains(shape, unknownDimension) ? 1 : 0, node);
        }
        return nodes;
    }

    static std::string branchName(std::size_t gear) { return "Batch_" + std::to_string(gear); }
    QString describeGear(std::size_t gear) const { return describeValue(integerList(m_gears.values[gear])); }

    Rewriter& m_rewriter;
    const Model m_original;
    Subgraphs m_subgraphs;
    Gears m_gears;
    /// The graph inputs, and then the constants.
    std::vector<NodeId> m_caseInputs;
    std::int64_t m_dataCount = 0;
    /// By input of the NetOutput. One that reads a graph input bypasses the Case.
    std::map<int, int> m_caseOutputOf;
    NodeId m_sink = none;
    NodeId m_case = none;
};

} // namespace

void runMultiBatchClonePass(Rewriter& rewriter, GraphId graph, const Options& options)
{
    rewriter.beginItem(Tr::tr("Read the gears"));
    std::optional<Gears> gears;
    try {
        gears = graph == rootGraph ? readGears(rewriter.model(), options) : std::nullopt;
    } catch (const OptionError& error) {
        rewriter.refuse("C1", error);
    }
    if (!gears) {
        rewriter.step("C1", Tr::tr("The pass is skipped: no option lists any gears."));
        return;
    }
    const auto inputs = gears->inputs | std::views::transform(&InputShapeList::value_type::first) |
                        std::ranges::to<std::vector<NodeId>>();
    rewriter.step("C1",
                  Tr::tr("input_shape marks what varies in %1, and %2 lists the gears.")
                      .arg(namesOf(rewriter.model(), inputs), optionFor(gears->kind)),
                  inputs);
    MultiBatchClonePass(rewriter, std::move(*gears)).run();
}

} // namespace passlens
