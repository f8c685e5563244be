#include "core/graph/describe.h"
#include "core/graph/operator_types.h"
#include "core/graph/subgraphs.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/passes.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

constexpr const char* labelAttribute = "_batch_label";

class MultiBatchPass {
public:
    explicit MultiBatchPass(Rewriter& rewriter) : m_rewriter(rewriter), m_model(rewriter.model()), m_subgraphs(m_model)
    {
    }

    void run()
    {
        m_rewriter.beginItem(Tr::tr("Label the branches"));
        m_rewriter.step("B1", Tr::tr("This is the root graph, so the pass runs."));
        std::vector<NodeId> cases = m_model.directNodes(rootGraph);
        std::erase_if(cases, [&](NodeId node) { return m_model.op(node).type != "Case"; });
        m_rewriter.step("B2",
                        cases.empty() ? Tr::tr("The root has no Case, so there is nothing to label.")
                                      : Tr::tr("The root has these Case nodes: %1.").arg(namesOf(m_model, cases)),
                        cases);
        for (auto node = cases.begin(); node != cases.end(); ++node) {
            if (!m_model.op(*node).attributes.find("_batch_num")) {
                stopAt(*node, {node + 1, cases.end()});
                return;
            }
            m_rewriter.step("B3", Tr::tr("%1 has _batch_num, so its branches are gears.").arg(nameOf(m_model, *node)),
                            {*node});
            labelBranches(*node);
        }
        freeMaskGenerators(cases);
    }

private:
    // B3
    void stopAt(NodeId plain, std::vector<NodeId> skipped)
    {
        const QString name = nameOf(m_model, plain);
        std::erase_if(skipped, [&](NodeId node) { return !m_model.op(node).attributes.find("_batch_num"); });
        std::ranges::copy(maskGenerators(), std::back_inserter(skipped));
        const QString text =
            skipped.empty()
                ? Tr::tr("%1 is an ordinary Case, at which GE ends the whole pass. Nothing after it needed the pass.")
                      .arg(name)
                : Tr::tr("%1 is an ordinary Case, at which GE ends the whole pass, so it never gets to %2. Move that "
                         "Case into a subgraph.")
                      .arg(name, namesOf(m_model, skipped));
        const auto severity = skipped.empty() ? Finding::Severity::Note : Finding::Severity::Warning;
        skipped.insert(skipped.begin(), plain);
        m_rewriter.report("Q14", severity, text, skipped);
        m_rewriter.step("B3", Tr::tr("%1 has no _batch_num, and the whole pass ends here.").arg(name), {plain});
    }

    // B4
    void labelBranches(NodeId node)
    {
        const std::vector<std::string> branches = m_model.op(node).subgraphs;
        for (std::size_t index = 0; index < branches.size(); ++index) {
            const GraphId branch = m_subgraphs.named(branches[index]);
            if (branch == none) {
                m_rewriter.refuse("B4",
                                  Tr::tr("%1 names the branch \"%2\", and there is no such graph. The pass fails.")
                                      .arg(nameOf(m_model, node), printable(branches[index])),
                                  {node});
            }
            const std::string label = "Batch_" + std::to_string(index);
            std::vector<NodeId> nodes = m_subgraphs.nodesUnder(branch);
            for (const NodeId member : nodes) {
                m_rewriter.setAttribute(member, labelAttribute, {label});
            }
            const QString count = Tr::tr("%n node(s)", nullptr, static_cast<int>(nodes.size()));
            nodes.resize(std::min<std::size_t>(1, nodes.size()));
            m_rewriter.note(Tr::tr("Labels"), printable(label), count, nodes.empty() ? none : nodes.front());
            m_rewriter.step(
                "B4",
                Tr::tr("Branch %1 gets the label %2 on its %3, which tells later stages that it excludes the others.")
                    .arg(QString::number(index), printable(label), count),
                nodes);
        }
    }

    // B5
    std::vector<NodeId> maskGenerators() const
    {
        std::vector<NodeId> nodes;
        for (const GraphId graph : m_model.graphs()) {
            std::ranges::copy_if(graph == rootGraph ? std::vector<NodeId>() : m_model.directNodes(graph),
                                 std::back_inserter(nodes), [&](NodeId node) {
                                     const Operator& op = m_model.op(node);
                                     return isOneOf(op.realType(), {"DropOutGenMask", "DropOutGenMaskV3"}) &&
                                            !op.attributes.text(labelAttribute).empty();
                                 });
        }
        return nodes;
    }

    void freeMaskGenerators(const std::vector<NodeId>& cases)
    {
        const std::vector<NodeId> generators = maskGenerators();
        if (generators.empty()) {
            m_rewriter.step("B5", Tr::tr("No branch has a labelled dropout-mask generator, so no constant is copied."),
                            cases);
        }
        for (const NodeId node : generators) {
            m_rewriter.beginItem(Tr::tr("Mask %1").arg(nameOf(m_model, node)));
            m_rewriter.step(
                "B5",
                Tr::tr("%1 makes a dropout mask in a labelled branch, so its constants must not wait for anything.")
                    .arg(nameOf(m_model, node)),
                {node});
            for (int port = 0; port < std::ssize(m_model.op(node).inputs); ++port) {
                examine({node, port});
            }
        }
    }

    // B6, B7
    void examine(Endpoint input)
    {
        if (m_model.edgesInto(input).empty()) {
            m_rewriter.refuse("B7",
                              Tr::tr("Input %1 is not connected. The pass fails and leaves its edits behind.")
                                  .arg(nameOf(m_model, input)),
                              {input.node});
        }
        const EdgeId edge = m_model.edgesInto(input).front();
        const NodeId producer = m_model.edge(edge).from.node;
        const bool isConst = isPlainConstant(m_model.op(producer));
        const bool waits = isConst && !m_model.edgesInto({producer, controlPort}).empty();
        const QString text = waits     ? Tr::tr("Input %1 reads the constant %2, which waits for a control edge.")
                             : isConst ? Tr::tr("Input %1 stays: the constant %2 waits for nothing.")
                                       : Tr::tr("Input %1 stays: %2 is not a constant.");
        m_rewriter.step("B6", text.arg(nameOf(m_model, input), nameOf(m_model, producer)), {input.node, producer});
        if (!waits) {
            return;
        }
        const auto* value = m_model.op(producer).attributes.get<Tensor>("value");
        if (!value) {
            m_rewriter.refuse("B7",
                              Tr::tr("%1 has no tensor attribute \"value\", so the pass fails. A dump has the values "
                                     "only with DUMP_GE_GRAPH=1.")
                                  .arg(nameOf(m_model, producer)),
                              {producer});
        }
        copyConstant(edge, *value);
    }

    // B8
    void copyConstant(EdgeId edge, const Tensor& value)
    {
        const NodeId generator = m_model.edge(edge).to.node;
        const NodeId old = m_model.edge(edge).from.node;
        const GraphId graph = m_model.node(generator).graph;
        Operator op{.name = std::string(m_model.op(generator).attributes.text(labelAttribute)) + "_dynamic_const_" +
                            std::to_string(m_copies++),
                    .type = "Const",
                    .outputs = {{"y", value.desc}}};
        op.attributes.set("value", {value});

        // G7
        const auto [size, isNew] = m_sizeOfGraph.try_emplace(graph);
        size->second = isNew ? std::ssize(m_model.directNodes(graph)) : size->second + 1;
        const NodeId first = m_model.graph(graph).first;
        const NodeId copy =
            m_rewriter.insertNode(graph, m_model.op(first).type == "Data" ? first : none, std::move(op), size->second);
        replaceEdgeSource(m_rewriter, edge, {copy, 0});

        m_rewriter.note(Tr::tr("Counters"), Tr::tr("Constants copied"), QString::number(m_copies));
        m_rewriter.report(
            "Q15", Finding::Severity::Note,
            Tr::tr("%1 has no batch label until GE runs this pass for the second time. Nothing needs to change.")
                .arg(nameOf(m_model, copy)),
            {copy});
        m_rewriter.step("B8",
                        Tr::tr("%1 now reads %2, a copy of %3 that waits for nothing, so the mask can be made early.")
                            .arg(nameOf(m_model, generator), nameOf(m_model, copy), nameOf(m_model, old)),
                        {copy, generator, old});
    }

    Rewriter& m_rewriter;
    const Model& m_model;
    Subgraphs m_subgraphs;
    std::map<GraphId, std::int64_t> m_sizeOfGraph;
    int m_copies = 0;
};

} // namespace

void runMultiBatchPass(Rewriter& rewriter, GraphId graph, const Options& /*options*/)
{
    graph == rootGraph ? MultiBatchPass(rewriter).run() : rewriter.step("B1", Tr::tr("The pass skips subgraphs."));
}

} // namespace passlens
