#include "core/passes/partition/unknown_nodes.h"

#include "core/graph/onnx_terms.h"
#include "core/graph/tensor_desc.h"
#include "core/passes/partition/stacks.h"
#include "core/support/tr.h"

namespace passlens {

UnknownNodes::UnknownNodes(const Model& model) : m_model(model), m_subgraphs(model) {}

UnknownNodes::Reason UnknownNodes::reasonFor(NodeId node)
{
    const Reason own = ownReason(node);
    for (const std::string& name :
         own == Reason::None ? std::span(m_model.op(node).subgraphs) : std::span<const std::string>()) {
        const GraphId graph = m_subgraphs.named(name);
        const auto [holdsUnknown, isNew] = m_holdsUnknown.try_emplace(graph);
        if (isNew && graph != none) {
            holdsUnknown->second = std::ranges::any_of(
                m_subgraphs.nodesUnder(graph), [this](NodeId inner) { return ownReason(inner) != Reason::None; });
        }
        if (holdsUnknown->second) {
            return Reason::Subgraph;
        }
    }
    return own;
}

UnknownNodes::Reason UnknownNodes::ownReason(NodeId node) const
{
    const Operator& op = m_model.op(node);
    if (op.attributes.isTrue(forceUnknownAttribute)) {
        return Reason::Forced;
    }
    if (op.attributes.isTrue("_is_unknown_shape")) {
        return Reason::Marked;
    }
    const auto varies = [](const Port& port) {
        return port.desc && port.desc->shape &&
               std::ranges::any_of(*port.desc->shape, [](std::int64_t size) { return size < 0; });
    };
    if (std::ranges::any_of(op.inputs, varies) || std::ranges::any_of(op.outputs, varies)) {
        return Reason::Shape;
    }
    // In a GE dump a missing shape is a scalar's. In an ONNX model it is one that nobody has worked out.
    const auto lacksShape = [this](EdgeId id) {
        const Edge& edge = m_model.edge(id);
        const TensorDescPtr& desc = m_model.op(edge.from.node).output(edge.from.port).desc;
        return !edge.isControl() && (!desc || !desc->shape);
    };
    if (m_model.header.attributes.find(onnx_terms::opsets) &&
        (std::ranges::any_of(m_model.node(node).in, lacksShape) ||
         std::ranges::any_of(m_model.node(node).out, lacksShape))) {
        return Reason::NotInferred;
    }
    if (op.attributes.text("_ge_attr_op_kernel_lib_name").starts_with("DNN_VM_HOST_CPU") ||
        op.attributes.text("_lxfusion_engine_name") == "DNN_VM_HOST_CPU") {
        return Reason::HostCpu;
    }
    const bool* refreshes = op.attributes.get<bool>("_is_support_addr_refresh");
    return refreshes && !*refreshes ? Reason::FixedAddress : Reason::None;
}

QString UnknownNodes::explain(Reason reason)
{
    switch (reason) {
    case Reason::Forced:
        return Tr::tr("_force_unknown_shape is set");
    case Reason::Marked:
        return Tr::tr("_is_unknown_shape is set");
    case Reason::Shape:
        return Tr::tr("an input or an output has an unknown dimension");
    case Reason::NotInferred:
        return Tr::tr("PassLens could not work out a shape there, although GE may");
    case Reason::HostCpu:
        return Tr::tr("the engine is the host CPU");
    case Reason::FixedAddress:
        return Tr::tr("_is_support_addr_refresh is false");
    case Reason::Subgraph:
        return Tr::tr("a subgraph holds an unknown node");
    case Reason::None:
        break;
    }
    return {};
}

} // namespace passlens
