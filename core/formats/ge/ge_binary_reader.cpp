#include "core/formats/ge/ge_binary_reader.h"

#include "core/formats/ge/compressed_attributes.h"
#include "core/formats/ge/ge_decoder.h"
#include "core/formats/ge/om_container.h"
#include "core/formats/protobuf/wire_file.h"
#include "core/support/tr.h"

#include <unordered_map>

namespace passlens {
namespace {

/// A compiled Const has no data of its own, only its place among the weights.
void attachWeights(ge::GraphDef& graph, const OmPartition& weights, WireFile& wire)
{
    for (ge::OpDef& op : *graph.mutable_op()) {
        for (ge::AttrEntry& entry : *op.mutable_attr()) {
            const ge::TensorDescriptor& desc = entry.value().t().desc();
            if (desc.weight_size() > 0 && desc.data_offset() >= 0 &&
                desc.data_offset() <= weights.size - desc.weight_size() && entry.value().t().data().empty()) {
                entry.mutable_value()->mutable_t()->set_data(
                    wire.markerFor(weights.offset + desc.data_offset(), desc.weight_size()));
            }
        }
    }
}

void readModels(const InputFilePtr& file, const std::vector<OmModel>& models, Document& document,
                const JobControl& control)
{
    WireFile wire(file);
    const GeDecoder decoder(wire.payloads());
    std::vector<UnlinkedGraph> graphs;
    std::unordered_map<std::string, std::size_t> earlierGraphs;
    AttributeTables tables;
    for (const OmModel& model : models) {
        ge::ModelDef message;
        wire.parse(model.definition.offset, model.definition.size, message, control.phase(0, 0.6));
        if (const QString fault = expandAttributes(message, tables); !fault.isEmpty()) {
            throw file->errorAt(model.definition.offset, fault);
        }
        if (graphs.empty()) {
            document.model.header = decoder.modelHeader(message);
        }
        for (ge::GraphDef& graph : *message.mutable_graph()) {
            control.checkpoint();
            attachWeights(graph, model.weights, wire);
            // A later model is the compiled form of a subgraph, so it has the true offsets and the weights.
            const auto [entry, isNew] = earlierGraphs.emplace(graph.name(), graphs.size());
            (isNew || &model == &models.front() ? graphs.emplace_back() : graphs[entry->second]) = decoder.graph(graph);
        }
    }
    if (graphs.empty()) {
        throw file->errorAt(0, Tr::tr("the file holds no graph."));
    }
    for (UnlinkedGraph& graph : graphs) {
        linkGeGraph(std::move(graph), document);
    }
    std::ranges::move(wire.findings(), std::back_inserter(document.findings));
}

void readOm(const InputFilePtr& file, Document& document, const JobControl& control)
{
    document.format = "om";
    const OmContents contents = readOmContainer(*file);
    readModels(file, contents.models, document, control);
    if (contents.flowSubModels > 0) {
        document.findings.push_back({"nested", Finding::Severity::Note,
                                     Tr::tr("This is a flow model. PassLens does not show the %n sub-model(s) in it.",
                                            nullptr, contents.flowSubModels)});
    }
}

void readAir(const InputFilePtr& file, Document& document, const JobControl& control)
{
    document.format = "air";
    readModels(file, {{.definition = {0, file->size()}}}, document, control);
}

bool isAir(std::string_view head)
{
    // A model without a name starts with its graph, which is binary at once.
    const bool startsWithGraph =
        head.starts_with(':') &&
        std::ranges::any_of(head.substr(0, 8), [](unsigned char byte) { return byte < ' ' || byte > '~'; });
    return startsWithGraph || startsLikeModel(*ge::ModelDef::descriptor(), head);
}

} // namespace

const Reader omReader{[](std::string_view head) { return head.starts_with(omMagic); }, readOm};
const Reader airReader{isAir, readAir};

} // namespace passlens
