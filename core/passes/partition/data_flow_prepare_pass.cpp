#include "core/analysis/shapes/tensor_fact.h"
#include "core/graph/describe.h"
#include "core/graph/queries.h"
#include "core/graph/subgraphs.h"
#include "core/passes/ge_primitives.h"
#include "core/passes/partition/stacks.h"
#include "core/passes/passes.h"
#include "core/support/text.h"
#include "core/support/tr.h"

namespace passlens {
namespace {

class DataFlowPreparePass {
public:
    explicit DataFlowPreparePass(Rewriter& rewriter) : m_rewriter(rewriter), m_model(rewriter.model()) {}

    void run()
    {
        const std::vector<NodeId> nodes = allNodes(m_model);
        const Subgraphs subgraphs(m_model);
        for (const NodeId node : nodes) {
            for (const std::string& name : m_model.op(node).subgraphs) {
                m_callerOf.emplace(subgraphs.named(name), node);
            }
        }
        m_rewriter.beginItem(Tr::tr("Find the stacks"));
        for (const NodeId node : nodes) {
            if (isStackOperation(m_model.op(node))) {
                m_model.op(node).type == "Stack" ? addStack(node) : addUser(node);
            }
        }
        m_groups.empty() ? m_rewriter.step("H1", Tr::tr("The graph has no stack operations, so no handle is given."))
                         : giveHandles();
    }

private:
    // H1
    void addStack(NodeId node)
    {
        const NodeId source = producerOf({node, 0});
        const auto* value = source != none && isPlainConstant(m_model.op(source))
                                ? m_model.op(source).attributes.get<Tensor>("value")
                                : nullptr;
        const Shape size = value && value->desc && value->desc->dataType == "DT_INT32"
                               ? TensorFact::ofConstant(*value).exactIntegers().value_or(Shape())
                               : Shape();
        QString text = Tr::tr("%1 is a stack, and begins a group.").arg(nameOf(m_model, node));
        if (!size.empty()) {
            m_rewriter.setAttribute(node, "_data_flow_max_size", {size.front()});
            text += u' ' + Tr::tr("It holds at most %1 entries.").arg(size.front());
        }
        join(node, node);
        m_rewriter.step("H1", text, {node});
    }

    // H2
    void addUser(NodeId node)
    {
        std::vector<NodeId> path;
        NodeId source = node;
        for (Endpoint input{node, 0}; input.node != none; input = inputBehind(source)) {
            source = producerOf(input);
            if (source == none || std::ssize(path) > m_model.nodeLimit()) {
                m_rewriter.refuse("H2",
                                  Tr::tr("The handle of %1 leads nowhere from input %2. The pass fails.")
                                      .arg(nameOf(m_model, node), nameOf(m_model, input)),
                                  {node, input.node});
            }
            if (const auto known = m_originOf.find(source); known != m_originOf.end()) {
                source = known->second;
                break;
            }
            path.push_back(source);
        }
        for (const NodeId passed : path) {
            m_originOf[passed] = source;
        }
        join(node, source);
        m_rewriter.step("H2",
                        Tr::tr("The handle of %1 comes from %2, so it joins that group.")
                            .arg(nameOf(m_model, node), nameOf(m_model, source)),
                        {node, source});
    }

    /// The input whose value the node only passes on, if it does.
    Endpoint inputBehind(NodeId node) const
    {
        const Operator& op = m_model.op(node);
        if (isOneOf(op.type, {"RefIdentity", "Enter", "Switch"})) {
            return {node, 0};
        }
        const auto* index = op.type == "Data" ? op.attributes.get<std::int64_t>(parentIndexAttribute) : nullptr;
        const auto caller = m_callerOf.find(m_model.node(node).graph);
        return index && caller != m_callerOf.end() ? Endpoint{caller->second, static_cast<int>(*index)} : Endpoint();
    }

    NodeId producerOf(Endpoint input) const
    {
        const std::span<const EdgeId> edges = m_model.edgesInto(input);
        return edges.empty() ? none : m_model.edge(edges.front()).from.node;
    }

    void join(NodeId member, NodeId origin)
    {
        std::vector<NodeId>& group = m_groups[m_model.op(origin).name];
        group.push_back(member);
        m_rewriter.note(Tr::tr("Groups"), nameOf(m_model, origin),
                        Tr::tr("%n node(s)", nullptr, static_cast<int>(group.size())), origin);
    }

    // H3
    void giveHandles()
    {
        m_rewriter.beginItem(Tr::tr("Give the handles"));
        std::int64_t handle = 0;
        for (const auto& [name, members] : m_groups) {
            for (const NodeId node : members) {
                m_rewriter.setAttribute(node, handleAttribute, {handle});
            }
            m_rewriter.step("H3",
                            Tr::tr("The group of %1 gets handle %2: %3.")
                                .arg(printable(name), QString::number(handle++), namesOf(m_model, members)),
                            members);
        }
    }

    Rewriter& m_rewriter;
    const Model& m_model;
    std::unordered_map<GraphId, NodeId> m_callerOf;
    std::unordered_map<NodeId, NodeId> m_originOf;
    std::map<std::string, std::vector<NodeId>> m_groups;
};

} // namespace

void runDataFlowPreparePass(Rewriter& rewriter, GraphId graph, const Options& /*options*/)
{
    graph == rootGraph ? DataFlowPreparePass(rewriter).run() : rewriter.step("H1", Tr::tr("The pass skips subgraphs."));
}

} // namespace passlens
