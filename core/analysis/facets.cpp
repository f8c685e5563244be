#include "core/analysis/facets.h"

#include "core/graph/describe.h"

namespace passlens {
namespace {

/// A negative number stands for none.
std::string numberIn(const Attributes& attributes, std::string_view key)
{
    const auto* number = attributes.get<std::int64_t>(key);
    return number && *number >= 0 ? std::to_string(*number) : std::string();
}

} // namespace

std::string facetOf(const Operator& op, Facet facet)
{
    switch (facet) {
    case Facet::Stream: {
        // Before streams are assigned there are only labels. Files leave an id of 0 out.
        const std::string_view label = op.attributes.text("_stream_label");
        return op.fields.find("stream_id") ? numberIn(op.fields, "stream_id")
               : !label.empty()            ? std::string(label)
                                           : std::string(op.fields.find("output_i") ? "0" : "");
    }
    case Facet::Engine: {
        const std::string_view library = op.attributes.text("_ge_attr_op_kernel_lib_name");
        return std::string(library.empty() ? op.attributes.text("_lxfusion_engine_name") : library);
    }
    case Facet::DataType:
        return op.output(0).desc ? shortDataType(*op.output(0).desc).toStdString() : std::string();
    case Facet::Cluster:
        return op.group;
    case Facet::BatchLabel:
        return std::string(op.attributes.text("_batch_label"));
    case Facet::FusionScope:
        return numberIn(op.attributes, "fusion_scope");
    case Facet::SubgraphId:
        break;
    }
    return numberIn(op.attributes, "subgraphid");
}

} // namespace passlens
